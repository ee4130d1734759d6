"""Writes a BERT embedding model that has a unigram vocabulary as GGUF.

Ollama's own importer takes every BERT vocabulary for WordPiece.
Usage: embedding-gguf.py FOLDER OUTPUT
"""

import base64
import json
import sys
from pathlib import Path

import gguf
from safetensors.numpy import load_file


def add_vocabulary(out: gguf.GGUFWriter, tokenizer: dict) -> int:
    """Returns the number of tokens."""
    tokens, scores = zip(*tokenizer["model"]["vocab"], strict=True)
    special = {token["id"]: gguf.TokenType.CONTROL for token in tokenizer["added_tokens"]}
    special[tokens.index("<unk>")] = gguf.TokenType.UNKNOWN
    out.add_tokenizer_model("t5")
    out.add_token_list(tokens)
    out.add_token_scores(scores)
    out.add_token_types([special.get(i, gguf.TokenType.NORMAL) for i in range(len(tokens))])
    out.add_precompiled_charsmap(base64.b64decode(tokenizer["normalizer"]["precompiled_charsmap"]))
    out.add_add_space_prefix(True)
    out.add_remove_extra_whitespaces(True)
    out.add_bos_token_id(tokens.index("<s>"))
    out.add_eos_token_id(tokens.index("</s>"))
    out.add_unk_token_id(tokens.index("<unk>"))
    out.add_pad_token_id(tokens.index("<pad>"))
    out.add_add_bos_token(True)
    out.add_add_eos_token(True)
    return len(tokens)


def convert(folder: Path, path: str) -> None:
    config = json.loads((folder / "config.json").read_bytes())
    out = gguf.GGUFWriter(path, "bert")
    out.add_block_count(config["num_hidden_layers"])
    out.add_context_length(config["max_position_embeddings"])
    out.add_embedding_length(config["hidden_size"])
    out.add_feed_forward_length(config["intermediate_size"])
    out.add_head_count(config["num_attention_heads"])
    out.add_layer_norm_eps(config["layer_norm_eps"])
    out.add_token_type_count(config["type_vocab_size"])
    out.add_causal_attention(False)
    out.add_pooling_type(gguf.PoolingType.MEAN)
    size = add_vocabulary(out, json.loads((folder / "tokenizer.json").read_bytes()))

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.BERT, config["num_hidden_layers"])
    for name, tensor in load_file(folder / "model.safetensors").items():
        if name.startswith("pooler.") or name.endswith("position_ids"):
            continue
        if "word_embeddings" in name:  # it has rows that no token uses
            tensor = tensor[:size]
        out.add_tensor(names.get_name(name, try_suffixes=(".weight", ".bias")), tensor)
    out.write_header_to_file()
    out.write_kv_data_to_file()
    out.write_tensors_to_file()
    out.close()


if __name__ == "__main__":
    convert(Path(sys.argv[1]), sys.argv[2])
