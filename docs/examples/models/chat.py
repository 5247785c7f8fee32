"""Answers a prompt with the real weights of a Llama or Qwen3 model, and checks the tokens against transformers'."""

import argparse
import sys
from collections.abc import Iterator

import llama
import torch
import transformers
from serving import Decoder, Kernels, Limits, Scheduler

from wavesmith.errors import WavesmithError


def generate(decoder: Decoder, scheduler: Scheduler, prompt: list[int], most: int, stop: int) -> Iterator[int]:
    """Greedy decoding: the prompt in one step, and then a token in each."""
    new = prompt
    for _ in range(most):
        new = decoder.kernels("//sample/tokens")(decoder(scheduler.batch({0: new}))).tolist()
        yield new[0]
        if new[0] == stop:
            return


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prompt")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct", help="a name on the hub, or a folder")
    parser.add_argument("--tokens", type=int, default=32, help="the most to generate")
    parser.add_argument("--kernels", default="build", help="a build folder or a bundle")
    parser.add_argument("--device", default="gpu", help="gpu, emulator or simulator")
    parser.add_argument("--arch", help="for the emulator or the simulator")
    options = parser.parse_args()

    kernels = Kernels(options.kernels, options.device, options.arch)
    tokenizer = transformers.AutoTokenizer.from_pretrained(options.model)
    model = transformers.AutoModelForCausalLM.from_pretrained(options.model, dtype=torch.float32)
    if model.config.model_type not in ("llama", "qwen3"):
        parser.error(f"{options.model} is a {model.config.model_type} model, and this script takes llama and qwen3.")
    chat = [{"role": "user", "content": options.prompt}]
    inputs = tokenizer.apply_chat_template(chat, add_generation_prompt=True, return_tensors="pt")
    prompt, stop = inputs["input_ids"][0].tolist(), tokenizer.eos_token_id

    limits = Limits(1, len(prompt) + options.tokens)
    answer, streamer = [], transformers.TextStreamer(tokenizer, skip_special_tokens=True)
    for token in generate(llama.load(kernels, model, limits), Scheduler(kernels, limits), prompt, options.tokens, stop):
        answer.append(token)
        streamer.put(torch.tensor([token]))
    streamer.end()

    greedy = {"do_sample": False, "repetition_penalty": 1.0, "eos_token_id": stop, "max_new_tokens": options.tokens}
    expected = model.generate(**inputs, **greedy)[0, len(prompt) :].tolist()
    if answer != expected:
        print(f"transformers in f32 answers otherwise: {tokenizer.decode(expected)!r}")
        return 1
    print(f"transformers in f32 gives the same {len(answer)} tokens.")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except WavesmithError as error:
        sys.exit(str(error))
