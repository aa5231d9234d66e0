"""Reading scan files: raster formats, TIFF and PDF. Importing this package does not load torch."""
