"""Times one of anomalib's models from file to stored verdict. `speed.py` runs this script.

Usage: ANOMALIB_PYTHON benchmarks/peers.py patchcore|padim WIDTH HEIGHT TEACH_COUNT FILE...

It requires a separate environment with anomalib, and prints seconds per image. The models have
their default backbones and settings. Their fitted state is synthetic, at the size that training
would give, because the time depends only on that size. The next file is read while one is scored.
"""

import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import repeat
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from anomalib.models.image.padim.torch_model import PadimModel
from anomalib.models.image.patchcore.torch_model import PatchcoreModel
from PIL import Image

CORESET_FRACTION = 0.1


def build_patchcore(example: torch.Tensor, teach_count: int) -> torch.nn.Module:
    model = PatchcoreModel(["layer2", "layer3"])
    patches = model.train()(example)
    coreset_size = int(CORESET_FRACTION * teach_count * len(patches))
    model.memory_bank = patches[torch.randint(len(patches), (coreset_size,))]
    return model.eval()


def build_padim(example: torch.Tensor, _teach_count: int) -> torch.nn.Module:
    model = PadimModel()
    _, features, rows, columns = model.train()(example).shape
    model.gaussian.mean = torch.randn(features, rows * columns)
    model.gaussian.inv_covariance = torch.eye(features).repeat(rows * columns, 1, 1)
    return model.eval()


def read_image(file: str, size: tuple[int, int]) -> torch.Tensor:
    with Image.open(file) as image:
        pixels = np.array(image.convert("RGB").resize(size, Image.Resampling.BILINEAR))
    return (torch.from_numpy(pixels).permute(2, 0, 1)[None] / 255 - 0.45) / 0.225


@torch.no_grad()
def main(model_name: str, width: str, height: str, teach_count: str, *files: str) -> None:
    size = int(width), int(height)
    example = read_image(files[0], size)
    model = {"patchcore": build_patchcore, "padim": build_padim}[model_name](
        example, int(teach_count)
    )
    model(example)
    with TemporaryDirectory() as temp_directory, ThreadPoolExecutor(1) as reader:
        database = sqlite3.connect(Path(temp_directory, "verdicts.sqlite"), isolation_level=None)
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("CREATE TABLE verdicts (file, score)")
        start = time.perf_counter()
        for file, image in zip(files, reader.map(read_image, files, repeat(size)), strict=True):
            score = float(model(image).pred_score)
            database.execute("INSERT INTO verdicts VALUES (?, ?)", (file, score))
        print((time.perf_counter() - start) / len(files))
        database.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
