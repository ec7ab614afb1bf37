"""Training detectors on Haar features: boosting, cascades, an SVM and nearest neighbours."""
