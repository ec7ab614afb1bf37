"""Pictures: reading, writing and drawing them."""
