def test_1():
    pass

# testgen-checksum v1 2e09cff41295c50fffea7a9a900cf447 (if this file is edited, testgen replaces it only with --force)
