"""Fits the bots' weights to self-play, with PyTorch."""
