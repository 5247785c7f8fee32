"""SCons reads this first. Its own remarks would spoil the output of `scons query format=json`."""

from SCons.Script.Main import progress_display

progress_display.set_mode(False)
