version: 1
signals: [body.dbc, signals.csv]
macros: [bench_macros.py, macros.py, macros.cin]   # for pytest, SIMVA and CAPL

dut: [BCM]   # the ECUs under test: what they send is observed, not set
diagnostics: {request: 0x7E0, response: 0x7E8}

# In seconds. Without settle and dwell, they are what the DBC's cycle times need.
timing:
  settle: 0.15   # from a set to a check that gives no time
  dwell: 0.05    # between two values of one signal
  press: 0.2     # a press that gives no time

# In seconds, for a step that gives no time.
defaults:
  within: 1
  throughout: 1
  tolerance: 0.05

targets:
  simva: {map: names.yaml}
  capl: {map: names.yaml}

# Headers are found by themselves. Name one where that fails:
# columns:
#   steps: 시험 절차
