"""The Siamese bite detector of Boria et al. (2023)."""
