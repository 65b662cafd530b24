"""What a sheet holds and where: its kind, its header, and the rows that are only there to be read."""
