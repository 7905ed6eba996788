"""An evening of play, which every door must get through word for word."""

EVENING = """\
@hal host
@ann char new Vex human soldier
@ann char set body d8 speed d8 mind d6 will d6 legacy d4 career d6
@ann char set athletics 2
@ann roll body athletics vs 3 +d12
@ann char item add raygun pistol
@hal fight start
@ann join
@hal spawn 2 typical human mercenary
@hal initiative ready
@hal status Vex -reeling -focused
@ann use raygun pistol
@ann exhaust personality
@hal status Mercenary 1 +reeling
@ann done
@hal next
@hal as Mercenary 1 recover
@hal undo
@hal tracker
@hal fight end
@hal rest
""".splitlines()
