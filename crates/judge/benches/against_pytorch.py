"""Times the standard judge's forward pass and the same layers in PyTorch, action by action in turn.

    python against_pytorch.py MODEL_FOLDER CACHE_FOLDER [ACTIONS]

It needs cargo, torch, transformers and 12 GB of memory. MODEL_FOLDER holds SmolLM3-3B's
config.json, tokenizer.json and first file of weights. Our quantised layers are kept in CACHE_FOLDER.

As in play, both sides have read the worked examples and the situation before the clock starts, and
are given tokens. PyTorch runs in bfloat16 and in float32, and the faster of the two counts.
"""

import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from tokenizers import Tokenizer
from transformers import DynamicCache, SmolLM3Config, SmolLM3Model

CRATE = Path(__file__).absolute().parents[1]
WEIGHTS = "model-00001-of-00002.safetensors"
TAPS = [14, 17, 20]
THREADS = 2
WARM_UPS = 2
# Long enough for the last side's threads to stop spinning.
PAUSE_S = 0.05

# Milliseconds, and states by token, tap and dimension.
Reading = tuple[float, torch.Tensor]


class Wordlight:
    """The judge's own model code, behind `forward.rs`."""

    def __init__(self, folder: Path, cache: Path, opening: list[int], situation: list[int]) -> None:
        cargo = ["cargo", "bench", "--quiet", "--manifest-path", CRATE / "Cargo.toml", "--bench", "forward"]
        self.process = subprocess.Popen(
            [*cargo, "--", folder / WEIGHTS, cache],
            env=os.environ | {"RAYON_NUM_THREADS": str(THREADS)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.load_ms = self.ask(opening)["ms"]
        self.trunk = opening + situation
        self.ask([self.trunk, []])

    def ask(self, request: list[Any]) -> dict[str, Any]:
        print(json.dumps(request), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline() or sys.exit("the forward pass gave no answer"))

    def read(self, branch: list[int]) -> Reading:
        answer = self.ask([self.trunk, [branch]])
        return answer["ms"], torch.tensor(answer["states"]).view(len(branch), len(TAPS), -1)


class PyTorch:
    """transformers' SmolLM3, cut after the last tap."""

    def __init__(self, folder: Path, dtype: torch.dtype, trunk: list[int]) -> None:
        config = SmolLM3Config.from_pretrained(folder)
        config.num_hidden_layers, config.layer_types = TAPS[-1], config.layer_types[: TAPS[-1]]
        with torch.device("meta"):
            self.model = SmolLM3Model(config).eval()
        self.model.norm = torch.nn.Identity()
        self.model.rotary_emb = type(self.model.rotary_emb)(config)
        with safe_open(folder / WEIGHTS, "pt") as file:
            tensors = {name: file.get_tensor(f"model.{name}").to(dtype, copy=True) for name in self.model.state_dict()}
        self.model.load_state_dict(tensors, assign=True)
        self.memory = DynamicCache()
        self.model(torch.tensor([trunk]), past_key_values=self.memory, use_cache=True)

    def read(self, branch: list[int]) -> Reading:
        start = time.perf_counter()
        output = self.model(torch.tensor([branch]), past_key_values=self.memory, use_cache=True, output_hidden_states=True)
        ms = 1000 * (time.perf_counter() - start)
        self.memory.crop(-len(branch))
        return ms, torch.stack([output.hidden_states[tap][0] for tap in TAPS], 1).float()


def prompts(folder: Path, count: int) -> tuple[list[int], list[int], list[list[int]]]:
    """The opening, one situation, and `count` actions in many languages."""
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))

    def encode(text: str) -> list[int]:
        return tokenizer.encode(text, add_special_tokens=False).ids

    opening = (CRATE / "data/examples.txt").read_text(encoding="utf-8")
    cases = [json.loads(line) for line in (CRATE / "data/parallel.jsonl").read_text(encoding="utf-8").splitlines()]
    enemy, hero = cases[0]["enemy"], cases[0]["hero"]
    situation = f"Enemy: {enemy['name']}. {enemy['description']}\n{hero['class']} with {', '.join(hero['items'])}:"
    tail = encode("\nMeans: ?\nEffect:")
    branches = [encode(" " + case["action"].rstrip(".。")) + tail for case in cases[:count]]
    return encode(opening), encode(situation), branches


def report(readings: dict[str, list[Reading]]) -> None:
    medians = {name: statistics.median(ms for ms, _ in side) for name, side in readings.items()}
    states = {name: torch.cat([states for _, states in side]) for name, side in readings.items()}
    for name, side in readings.items():
        low, _, high = statistics.quantiles((ms for ms, _ in side), n=4)
        print(f"{name}: median {medians[name]:.0f} ms, quartiles {low:.0f} to {high:.0f}")
    rival = min(["bfloat16", "float32"], key=medians.get)
    print(f"wordlight is {medians[rival] / medians['wordlight']:.2f} times as fast as PyTorch in {rival}")
    for name in ["wordlight", "bfloat16"]:
        cosines = torch.cosine_similarity(states[name], states["float32"], dim=2)
        for tap, column in zip(TAPS, cosines.T):
            print(f"cosine of {name} to float32 after layer {tap}: mean {column.mean():.4f}, least {column.min():.4f}")


@torch.inference_mode()
def main(model: str, cache: str, actions: str = "30") -> None:
    torch.set_num_threads(THREADS)
    folder = Path(model).resolve()
    opening, situation, branches = prompts(folder, WARM_UPS + int(actions))
    ours = Wordlight(folder, Path(cache).resolve(), opening, situation)
    sides = {
        "wordlight": ours,
        "bfloat16": PyTorch(folder, torch.bfloat16, ours.trunk),
        "float32": PyTorch(folder, torch.float32, ours.trunk),
    }
    # PyTorch prepares its kernels once for each length, which is not held against it.
    for length in {len(branch) for branch in branches}:
        sides["bfloat16"].read(opening[:length])
    readings: dict[str, list[Reading]] = {name: [] for name in sides}
    for branch in branches:
        for name, side in sides.items():
            time.sleep(PAUSE_S)
            readings[name].append(side.read(branch))
    ours.process.communicate()
    tokens = statistics.median(len(branch) for branch in branches[WARM_UPS:])
    print(f"{actions} actions of a median {tokens:.0f} tokens after {len(ours.trunk)}, on {THREADS} threads")
    print(f"torch {torch.__version__}; wordlight loaded in {ours.load_ms:.0f} ms")
    report({name: side[WARM_UPS:] for name, side in readings.items()})


if __name__ == "__main__":
    main(*sys.argv[1:])
