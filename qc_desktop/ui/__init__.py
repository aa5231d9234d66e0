"""The graphical user interface. The only package that imports Qt."""
