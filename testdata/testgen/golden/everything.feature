Feature: Test cases from testgen

  Scenario: TC_001 전조등 점등 (100%)
    Given afterwards Ignition is set to 0
    Given afterwards BCM is reset
    Given afterwards every ECU is reset
    Given PowerOn() runs
    Given Battery+ is set to 13.5
    Given Ignition is set to 1
    When Speed is set to 30
    When 0.5 seconds pass
    When Counter is set to 31
    When Counter is set to 4294967295
    When 0 seconds pass
    When Ramp(Speed, seconds=2, to=-5) runs
    When Log('a "b" 5%') runs
    When signals() runs
    Then Lamp is 1

  Scenario: TC-002 Every comparison
    Then Speed is 30
    Then Speed is not 30
    Then Speed is below 30
    Then Speed is at most 30
    Then Speed is above 30
    Then Speed is at least 30
    Then Speed is between -5 and 5
    Then Speed is strictly between -5 and 5
    Then Battery+ is between 11.5 and 14.8
    Then Speed is 30 within 2 seconds
    Then Speed is not 30 within 2 seconds
    Then Speed is below 30 within 2 seconds
    Then Speed is at most 30 within 2 seconds
    Then Speed is above 30 within 2 seconds
    Then Speed is at least 30 within 2 seconds
    Then Speed is between -5 and 5 within 2 seconds
    Then Speed is strictly between -5 and 5 within 2 seconds
    Then Battery+ is between 11.5 and 14.8 within 2 seconds
    Then Speed is 30 throughout 0.025 seconds
    Then Speed is not 30 throughout 0.025 seconds
    Then Speed is below 30 throughout 0.025 seconds
    Then Speed is at most 30 throughout 0.025 seconds
    Then Speed is above 30 throughout 0.025 seconds
    Then Speed is at least 30 throughout 0.025 seconds
    Then Speed is between -5 and 5 throughout 0.025 seconds
    Then Speed is strictly between -5 and 5 throughout 0.025 seconds
    Then Battery+ is between 11.5 and 14.8 throughout 0.025 seconds
    Then Lamp alternates between 1 for 0.4 seconds and 0 for 0.35 seconds, give or take 0.05, for 4 seconds

  Scenario: 복합_003
    Then (Lamp is 1 or (Speed is strictly between 0 and 30 and Battery+ is 12) or Ignition is 0)
    Then (Lamp is 1 and Speed is below 5) within 1 seconds
    Then (Lamp is 1 or Speed is above 5) throughout 1 seconds

  Scenario: TC_004
    # FIXME: Conversion Failed - "If the lamp is on, switch off, or else on"
    Then this scenario is converted by hand

  Scenario: TC_005
    # FIXME: Conversion Failed - "If Speed > 100"
    Then this scenario is converted by hand

  Scenario: tc_001
    # FIXME: Conversion Failed - "the case checks nothing"
    Then this scenario is converted by hand

  Scenario: TC_001 The same ID again
    Then Lamp is 0

  Scenario: TC_006
    When Speed is remembered as Speed
    When Counter is set to Counter plus 2
    When 0.15 seconds pass
    When can.stop(Brake) runs
    Then Speed is at least the remembered Speed plus 20 within 1 seconds
    Then Speed is Battery+ throughout 1 seconds
    Then Lamp is 1 3 times in 4 seconds

  Scenario: TC_007 [Battery+ = 9]
    # FIXME: Conversion Failed - "If Ignition = 1"
    Then this scenario is converted by hand

  Scenario: TC_007 [Battery+ = -0.5]
    # FIXME: Conversion Failed - "If Ignition = 1"
    Then this scenario is converted by hand

  Scenario: TC_008
    # FIXME: Conversion Failed - "Let it down"
    Then this scenario is converted by hand
