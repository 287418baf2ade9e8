"""Writes the states that the forward pass is tested against, from transformers' SmolLM3.

    python reference_states.py

It needs torch and transformers. The model is tiny, and its weights come from a formula that
`src/model/tests/shelf.rs` repeats.
"""

import json
import zlib
from pathlib import Path

import torch
from transformers import SmolLM3Config, SmolLM3Model

FIXTURE = Path(__file__).parent / "../src/model/tests/reference.json"
TAPS = [1, 4, 5]
TRUNK = [token * 7 % 50 for token in range(19)]
BRANCHES = [[9, 2, 49], [0, 31]]
# Only every so many values of a state are kept.
STRIDE = 17
# Two key heads, so that a query can meet the wrong one. The states after the last layer come
# normalised, so there is one layer more than is tapped.
CONFIG = SmolLM3Config(
    vocab_size=50,
    hidden_size=1024,
    intermediate_size=96,
    num_hidden_layers=TAPS[-1] + 1,
    num_attention_heads=8,
    num_key_value_heads=2,
    no_rope_layer_interval=4,
    rope_theta=5e6,
    rms_norm_eps=1e-6,
    pad_token_id=None,
    bos_token_id=None,
    eos_token_id=None,
)


def scramble(numbers: torch.Tensor) -> torch.Tensor:
    for _ in range(2):
        numbers = (numbers ^ numbers >> 15) * 0x2C1B3C6D % 2**32
    return numbers


def weights(name: str, count: int) -> torch.Tensor:
    index, seed = torch.arange(count), zlib.crc32(name.encode())
    levels = torch.where(index % 32 == 0, -16, (scramble(index ^ seed) >> 27) - 16)
    if "norm" in name:
        return 1 + levels / 32
    if "embed" in name:
        return levels / 4096
    return levels / torch.tensor([256, -256, 512, -512])[scramble(index // 32 ^ seed) >> 30]


@torch.inference_mode()
def main() -> None:
    model = SmolLM3Model(CONFIG).eval()
    for name, tensor in model.named_parameters(prefix="model"):
        tensor.copy_(weights(name, tensor.numel()).view_as(tensor))
    rows = []
    for branch in BRANCHES:
        states = model(torch.tensor([TRUNK + branch]), output_hidden_states=True).hidden_states
        for place in range(len(TRUNK), len(TRUNK + branch)):
            rows += [[round(x, 3) for x in states[tap][0, place, ::STRIDE].tolist()] for tap in TAPS]
    fixture = json.dumps({"trunk": TRUNK, "branches": BRANCHES, "stride": STRIDE, "states": rows})
    FIXTURE.write_text(fixture.replace("], ", "],\n") + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
