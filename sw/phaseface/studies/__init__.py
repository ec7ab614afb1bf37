"""The published experiments, repeated with fair baselines."""
