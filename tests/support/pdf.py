from pathlib import Path

import pypdfium2


def read_pdf_pages(path: Path) -> list[str]:
    """Return each page's text with whitespace collapsed."""
    with pypdfium2.PdfDocument(path) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def read_pdf_text(path: Path) -> str:
    return " ".join(read_pdf_pages(path))
