version: 1
signals: [signals.csv]
macros: [macros.py, macros.cin]

# In seconds, for a step that gives no time.
defaults:
  within: 1
  throughout: 1
  tolerance: 0.05

# Headers are found by themselves. Name one where that fails:
# columns:
#   steps: 시험 절차
