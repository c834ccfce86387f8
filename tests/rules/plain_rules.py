"""The rules a second time, slowly and word for word, sharing nothing with the engine. A card is its spelling."""

from itertools import combinations

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def is_meld(cards):
    ranks = sorted(RANKS.index(card[:-1]) for card in cards)
    one_rank = len(set(ranks)) == 1
    run = len({card[-1] for card in cards}) == 1 and ranks == list(range(ranks[0], ranks[0] + len(cards)))
    return len(cards) >= 3 and (one_rank or run)


def value(card):
    return {"A": 11, "K": 10, "Q": 10, "J": 10}.get(card[:-1]) or int(card[:-1])


def subsets(cards):
    return [frozenset(some) for size in range(len(cards) + 1) for some in combinations(cards, size)]


class Table:
    """A move is (kind, cards, three), with frozensets of cards."""

    def __init__(self, cards, players, dealer, rules):
        self.rules = rules
        self.reserve = list(cards)
        self.hands = [[self.reserve.pop(0) for _ in range(5)] for _ in range(players)]
        self.banks = [[] for _ in range(players)]
        self.row, self.threes, self.over = [], [], False
        self.mover = dealer
        self.next_turn()

    def next_turn(self):
        if "quick-end" in self.rules and not self.reserve:
            self.over = True
            return
        self.mover = (self.mover + 1) % len(self.hands)
        self.played = self.row_used = False
        if self.reserve:
            self.hands[self.mover].append(self.reserve.pop(0))

    def legal(self):
        if self.over:
            return set()
        hand, none = self.hands[self.mover], frozenset()
        from_hand = subsets(hand)
        with_row = [] if self.row_used else [some | {card} for some in from_hand for card in self.row]
        moves = {("meld", cards, none) for cards in from_hand + with_row if len(cards) >= 3 and is_meld(cards)}
        for _, three in self.threes:
            for cards in from_hand + (with_row if "row-takes" in self.rules else []):
                if cards and is_meld(three | cards):
                    moves.add(("take", cards, three))
        if "free-melding" not in self.rules and any(cards and is_meld(cards) for cards in from_hand):
            return moves
        if self.played:
            return moves | {("end", none, none)}
        return moves | {("discard", frozenset({card}), none) for card in hand}

    def play(self, move):
        kind, cards, three = move
        hand = self.hands[self.mover]
        for card in cards:
            if card in hand:
                hand.remove(card)
            else:
                self.row.remove(card)
                self.row_used = True
        if kind == "discard":
            self.row += cards
        elif kind == "meld" and len(cards) == 3:
            self.threes.append((self.mover, cards))
        else:
            self.threes = [(owner, other) for owner, other in self.threes if other != three]
            self.banks[self.mover] += cards | three
        self.played = True
        if not hand:
            self.over = True
        elif kind in {"discard", "end"}:
            self.next_turn()

    def scores(self):
        scores = [sum(map(value, bank)) for bank in self.banks]
        if "threes-score" in self.rules:
            for owner, cards in self.threes:
                scores[owner] += sum(map(value, cards))
        return scores
