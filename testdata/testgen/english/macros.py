def WakeUpNetwork():
    pass


def DriveAt(speed, seconds=5):
    pass
