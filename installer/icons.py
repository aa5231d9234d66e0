"""icons.py SVG ICO: rasterises SVG into a multi-resolution Windows ICO file."""

import sys

from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QImageReader

_SIDE_PX = 256

reader = QImageReader(sys.argv[1])
reader.setScaledSize(QSize(_SIDE_PX, _SIDE_PX))
image = reader.read().convertToFormat(QImage.Format.Format_RGBA8888)
Image.frombytes("RGBA", (_SIDE_PX, _SIDE_PX), bytes(image.constBits())).save(sys.argv[2])
