"""Fetches a small real model and converts it to GGUF, without PyTorch. The result is kept."""

import json
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

REPOSITORY = "HuggingFaceTB/SmolLM2-360M-Instruct"
GGUF = user_cache_path("oracle-tests", appauthor=False) / "SmolLM2-360M-Instruct-Q8_0.gguf"


class UnavailableError(Exception):
    pass


def small_model() -> Path:
    GGUF.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(GGUF.with_suffix(".lock")):
        if not GGUF.exists():
            draft = GGUF.with_suffix(".part")
            _convert(_fetch(), draft)
            draft.replace(GGUF)
    return GGUF


def _fetch() -> Path:
    from huggingface_hub import hf_hub_download

    names = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")
    try:
        paths = [hf_hub_download(REPOSITORY, name) for name in names]
    except Exception as failure:
        reason = f"{REPOSITORY} cannot be downloaded ({type(failure).__name__})."
        raise UnavailableError(reason) from failure
    return Path(paths[0]).parent


def _convert(folder: Path, target: Path) -> None:
    import gguf

    config = json.loads((folder / "config.json").read_text())
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    _add_tokenizer(writer, folder)
    _add_weights(writer, folder, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_tokenizer(writer, folder: Path) -> None:
    import gguf

    tokenizer = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))
    vocabulary = tokenizer["model"]["vocab"]
    special = {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens]
    )
    writer.add_add_bos_token(False)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def _add_weights(writer, folder: Path, config: dict) -> None:
    import gguf
    import ml_dtypes  # noqa: F401 (teaches numpy bfloat16)
    from safetensors import safe_open

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    q8 = gguf.GGMLQuantizationType.Q8_0
    with safe_open(folder / "model.safetensors", "numpy") as tensors:
        for source in tensors.keys():  # noqa: SIM118 (not a dict)
            weights = tensors.get_tensor(source).astype("float32")
            if count := heads.get(source.split(".")[-2]):
                # llama.cpp wants rotary pairs interleaved; the source has them in two halves.
                halves = weights.reshape(count, 2, -1, weights.shape[1])
                weights = halves.swapaxes(1, 2).reshape(weights.shape)
            name = names.get_name(source, try_suffixes=(".weight",))
            if weights.ndim == 1:
                writer.add_tensor(name, weights)
            else:
                writer.add_tensor(name, gguf.quantize(weights, q8), raw_dtype=q8)
