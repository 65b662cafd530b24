"""From the files that owners have to facts and FAQ rows, and back.

file → sheets/ → layouts/ → triples, aliases, faq or tables/; or file → rdf/. `change` gathers what they give, and
`sources` stores it.
"""
