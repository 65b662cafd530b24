"""From the files that owners have to facts and FAQ rows, and back.

file → delimited, workbook, json_records → sheets → parts, layout → triples, aliases, faq or tables.
RDF goes its own way.
"""
