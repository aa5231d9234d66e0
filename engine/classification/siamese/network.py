"""The Siamese network and its attention masks."""

import itertools
from collections.abc import Sequence

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from engine.imaging.arrays import Array
from engine.runtime.networks import make_generator, name_layers, to_tensor

_CHANNELS = (6, 16, 24, 32)
_EMBEDDING_SIZE = 32
_LEVELS = np.arange(-128, 128, dtype=np.float32)
# Computing `arcsinh` for each pixel would take as long as the network.
_INPUT_LUT = np.dstack([_LEVELS / 160] * 3 + [np.arcsinh(_LEVELS / 8)] * 3)


def prepare_inputs(views: Array) -> Tensor:
    """Centre uint8 `views` (n, height, width, 6), with a higher gain on the difference channels."""
    rows = views.reshape(-1, *views.shape[2:])
    return to_tensor(cv2.LUT(rows, _INPUT_LUT).reshape(views.shape))


class _Dropout(nn.Module):
    """`nn.Dropout` with its own CPU `generator`."""

    def __init__(self, probability: float, generator: torch.Generator) -> None:
        super().__init__()
        self._keep_probability, self._generator = 1 - probability, generator

    def forward(self, inputs: Tensor) -> Tensor:
        if not self.training:
            return inputs
        mask = torch.empty_like(inputs, device="cpu")
        mask.bernoulli_(self._keep_probability, generator=self._generator)
        return inputs * mask.div_(self._keep_probability).to(inputs.device)


class SiameseNet(nn.Module):
    def __init__(self, generator: torch.Generator | None = None) -> None:
        """Dropout and `reset_parameters` draw from the CPU `generator`."""
        super().__init__()
        self._generator = generator or make_generator()
        self.convolutions = nn.ModuleList(
            nn.Conv2d(inputs, outputs, 3, padding=1, bias=False)
            for inputs, outputs in itertools.pairwise(_CHANNELS)
        )
        self.reductions = nn.ModuleList(
            nn.Sequential(nn.BatchNorm2d(channels), nn.LeakyReLU(0.1), nn.MaxPool2d(2))
            for channels in _CHANNELS[1:]
        )
        self.dense = nn.Sequential(
            nn.AdaptiveMaxPool2d(4),  # Makes the network independent of the view size.
            nn.Flatten(),
            nn.Linear(16 * _CHANNELS[-1], 64),
            nn.LeakyReLU(0.1),
            _Dropout(0.1, self._generator),
            nn.Linear(64, _EMBEDDING_SIZE),
        )
        self.similarity = nn.Linear(_EMBEDDING_SIZE, 1)
        self.reset_parameters()

    def reset_parameters(self) -> None:
        for module in self.modules():
            if isinstance(module, nn.Conv2d | nn.Linear):
                weight = torch.empty_like(module.weight, device="cpu")
                module.weight.data.copy_(nn.init.xavier_uniform_(weight, generator=self._generator))
            elif isinstance(module, nn.BatchNorm2d):
                module.reset_parameters()
        # Negative weights: the initial similarity decreases with embedding distance.
        self.similarity.weight.data.abs_().mul_(-0.5)
        nn.init.ones_(self.similarity.bias)

    def get_stored_layers(self) -> nn.ModuleDict:
        return name_layers(
            self,
            convolutions=self.convolutions,
            reductions=self.reductions,
            dense=self.dense,
            similarity=self.similarity,
        )

    def forward(self, views: Tensor) -> Tensor:
        """Return one embedding per view."""
        return self.compute_embeddings(self.compute_activations(views))

    def compute_embeddings(self, activations: Sequence[Tensor]) -> Tensor:
        embeddings: Tensor = self.dense(activations[-1])
        return embeddings.float()

    def compare_embeddings(self, first: Tensor, second: Tensor) -> Tensor:
        """Return the logit that embeddings `first` and `second` belong to the same class."""
        logits: Tensor = self.similarity((first - second).abs())
        return logits[..., 0]

    def compute_attention(self, activations: Sequence[Tensor]) -> Tensor:
        """Return one mask per layer, (n, 3, height, width), each scaled to [0, 1].

        The paper does not specify the axes. Here the softmax runs over each filter's weights
        (inputs and kernel), and the result is convolved with the magnitude of the layer's input.
        """
        masks = []
        for layer, activation in zip(self.convolutions, activations, strict=False):
            weight = layer.get_parameter("weight")
            kernel = (
                weight.flatten(1).softmax(dim=1).reshape(weight.shape).mean(dim=0, keepdim=True)
            )
            mask = functional.conv2d(
                functional.pad(activation.abs(), (1, 1, 1, 1), "replicate"), kernel
            )
            masks.append(functional.interpolate(mask, activations[0].shape[2:], mode="bilinear"))
        stack = torch.cat(masks, dim=1)
        stack = stack - stack.amin(dim=(2, 3), keepdim=True)
        return stack / stack.amax(dim=(2, 3), keepdim=True).clamp(min=1e-6)

    def compute_activations(self, views: Tensor) -> list[Tensor]:
        """Return `views` and the output of each convolutional layer."""
        activations = [views.contiguous(memory_format=torch.channels_last)]
        for convolution, reduction in zip(self.convolutions, self.reductions, strict=True):
            activations.append(reduction(convolution(activations[-1])))
        return activations
