"""The comparator's network."""

from torch import Tensor, nn
from torch.nn import functional

from engine.imaging.arrays import Array
from engine.runtime.networks import (
    build_conv_block,
    build_seeded_network,
    load_weights,
    name_layers,
)

OUTPUT_STRIDE = 2


class ComparatorNet(nn.Module):
    """Outputs defect logits at half resolution. The receptive field is about 80 pixels wide."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(
            build_conv_block(8, 16, 4, stride=2),
            build_conv_block(16, 32, stride=2),
            build_conv_block(32, 32),
        )
        self.down = build_conv_block(32, 48, 2, stride=2)
        self.cells = build_conv_block(5, 48)
        self.wide = nn.Sequential(
            build_conv_block(48, 48), build_conv_block(48, 48, dilation=2), nn.Conv2d(48, 32, 1)
        )
        self.head = nn.Sequential(build_conv_block(32, 32), nn.Conv2d(32, 4, 1), nn.PixelShuffle(2))

    def get_stored_layers(self) -> nn.ModuleDict:
        return name_layers(
            self, fine=self.fine, down=self.down, cells=self.cells, wide=self.wide, head=self.head
        )

    def forward(self, pixels: Tensor, cells: Tensor) -> Tensor:
        """`pixels` and `cells` are the outputs of `build_inputs`."""
        detail = self.fine(pixels)
        context = self.wide(self.down(detail) + self.cells(cells))
        logits: Tensor = self.head(functional.interpolate(context, scale_factor=2.0).add_(detail))
        return logits[:, 0].float() - 4


def load_network(weights: dict[str, Array]) -> ComparatorNet:
    network = build_seeded_network(ComparatorNet).eval()
    load_weights(network.get_stored_layers(), weights)
    return network
