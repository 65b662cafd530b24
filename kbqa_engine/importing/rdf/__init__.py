"""RDF files. Their statements are kept first, since a resource's label may come later or in another file."""
