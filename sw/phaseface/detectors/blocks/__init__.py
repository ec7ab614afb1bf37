"""Networks that find faces in what the AM-FM core gives."""
