"""Deals in which a player throws away a proved result."""

PILE = "9h 9c 9d 9s 10c 10d 10h 10s Jc Jd Jh Js Qc Qd Qh Qs Kh"
# Ola could tie with an ace, once Ewa is out.
THREE_AT_PAN = f"""
game = "pan"
players = ["Ewa", "Ola", "Jan"]
hands = ["Ks", "Kd Ac Ah As", "Kc Ad"]
pile = "{PILE}"
turn = "Ewa"
moves = ["play Ks", "play Kd", "play Kc", "play Ac", "play Ad", "play Ah"]
"""
# Hassan could win by beating the 9, and then leading his last card.
POOR_DEFENCE = """
game = "panjpar"
players = ["Amir", "Hassan"]
hands = ["9c 7d", "10c 6h"]
trump = "spades"
moves = ["attack 9c", "pick up", "attack 7d", "pick up"]
"""
