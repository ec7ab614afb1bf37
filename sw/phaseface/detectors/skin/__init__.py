"""The skin-blob detector: colour, blobs, intensity profiles, then rules on what those show."""
