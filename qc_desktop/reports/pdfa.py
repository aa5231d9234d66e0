"""Adds PDF/A-2b metadata, including the audit chain head, to a reportlab document."""

import re
from typing import Any
from xml.sax.saxutils import escape

from PIL import ImageCms
from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from qc_desktop.reports.content import ChainHead

_XMP_TEMPLATE = """\
<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:pdfaid="http://www.aiim.org/pdfa/ns/id/"
 xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:xmp="http://ns.adobe.com/xap/1.0/">
<pdfaid:part>2</pdfaid:part><pdfaid:conformance>B</pdfaid:conformance>
<dc:identifier>audit-chain:{head.entry_id}:{head.hash}</dc:identifier>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<xmp:CreatorTool>{software}</xmp:CreatorTool>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="r"?>"""
_CHAIN_HEAD_PATTERN = re.compile(rb"<dc:identifier>audit-chain:(\d{1,15}):([0-9a-f]{64})<")

_original_format_stream = pdfdoc.PDFStream.format


def _format_stream_with_newline(stream: pdfdoc.PDFStream, document: Any) -> bytes:
    """Add the newline before `endstream` that PDF/A requires and reportlab omits."""
    formatted: bytes = _original_format_stream(stream, document)
    return formatted.removesuffix(b"endstream\n") + b"\nendstream\n"


pdfdoc.PDFStream.format = _format_stream_with_newline  # type: ignore[assignment]
rl_config.useA85 = 0  # Binary streams are smaller and much faster to write.


def add_pdfa_metadata(canvas: Canvas, title: str, software: str, head: ChainHead) -> None:
    document: Any = canvas._doc  # type: ignore[attr-defined]  # reportlab has no public API.
    xmp = _XMP_TEMPLATE.format(head=head, title=escape(title), software=escape(software))
    metadata_entries = {"Type": pdfdoc.PDFName("Metadata"), "Subtype": pdfdoc.PDFName("XML")}
    document.Catalog.Metadata = _build_stream(metadata_entries, xmp.encode())
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    intent = {
        "Type": pdfdoc.PDFName("OutputIntent"),
        "S": pdfdoc.PDFName("GTS_PDFA1"),
        "OutputConditionIdentifier": pdfdoc.PDFString("sRGB"),
        "DestOutputProfile": document.Reference(_build_stream({"N": 3}, profile)),
    }
    document.Catalog.__NoDefault__ = [*document.Catalog.__NoDefault__, "OutputIntents"]
    document.Catalog.OutputIntents = pdfdoc.PDFArray([pdfdoc.PDFDictionary(intent)])


def extract_chain_head(pdf: bytes) -> ChainHead | None:
    match = _CHAIN_HEAD_PATTERN.search(pdf)
    return ChainHead(int(match[1]), match[2].decode()) if match else None


def _build_stream(entries: dict[str, Any], content: bytes) -> pdfdoc.PDFStream:
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), content, filters=None)
