"""The skin-blob detector."""
