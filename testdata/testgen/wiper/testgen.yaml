version: 1
signals: [bench.dbc]
dut: [WWM]
