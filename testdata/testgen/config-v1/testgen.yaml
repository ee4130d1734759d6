version: 1
signals: [signals.py, body.dbc]
macros: macros
glossary: [our-words.txt]
approved: ours.txt
ontology: [rules.jsonld]
preconditions: fix
columns: {steps: 시험 절차}
defaults: {within: 2, tolerance: 0.1}
targets:
  simva: {map: simva.yaml}
  capl: {map: capl.yaml}
  exec: {timeout: 90s}
llm: {type: ollama, model: qwen3, base_url: "http://127.0.0.1:11434", max_tokens: 500, context_tokens: 8192, threads: 2, timeout: 1m}
embedding: {type: llamacpp}
