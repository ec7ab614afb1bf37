"""The Haar cores: the integral image, a sliding feature set, and the cascade engine."""
