"""Training each kind of model from labelled pictures."""
