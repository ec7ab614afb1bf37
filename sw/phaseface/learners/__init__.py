"""The learning algorithms that detectors and classifiers share: AdaBoost, SVMs and CNNs."""
