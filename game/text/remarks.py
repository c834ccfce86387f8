"""What the rivals say at the table.

A remark speaks only of what everyone has just seen, so it gives away no card and no plan. Each text holds a rival's
lines for one occasion, joined by " / ". A line has at most 32 characters, and each language writes its own in the
rival's voice instead of translating the English.
"""

from collections.abc import Sequence
from typing import Literal, get_args

from .words import Words

# The rival has just scored; somebody has just taken its three; it has just laid a three open; it has lost.
Occasion = Literal["banks", "is robbed", "lays", "is beaten"]


def remarks(words: Words, face: str, occasion: Occasion) -> Sequence[str]:
    """The lines of the rival with a portrait such as `amateur-2`. A person or an unknown face has none."""
    texts = _texts(words).get(face)
    return texts[get_args(Occasion).index(occasion)].split(" / ") if texts else []


def _texts(words: Words) -> dict[str, tuple[str, ...]]:
    """Each face's texts, in the order of `Occasion`."""
    return {
        "beginner": (  # a merry girl
            words.within("Zaika banks", "Mine? All mine? Hooray! / Now for a new ribbon!"),
            words.within("Zaika is robbed", "Oh! And they were so pretty! / I won't cry. Well, a little."),
            words.within("Zaika lays", "Look how pretty they are! / One, two, three. I did it!"),
            words.within("Zaika is beaten", "You won! Teach me, teach me! / Again! Oh please, again!"),
        ),
        "beginner-2": (  # timid
            words.within("Pushok banks", "Oh my. May I keep them? / Sorry, I didn't mean to!"),
            words.within("Pushok is robbed", "Eek! Take them, take them! / I'll be under that bush."),
            words.within("Pushok lays", "I'll just leave these here… / Even my tail is trembling."),
            words.within("Pushok is beaten", "Phew. I'm glad it's over. / You're awfully good at this."),
        ),
        "beginner-3": (  # a boastful gardener
            words.within("Rusak banks", "Best hare in the whole field! / Now that's what I call a crop!"),
            words.within("Rusak is robbed", "I let you have those, you know. / Hey! Who's in my cabbages?"),
            words.within("Rusak lays", "I fear no wolf! Here they are! / Nobody plants them like I do!"),
            words.within("Rusak is beaten", "The sun was in my eyes! / A bad year for cabbages."),
        ),
        "beginner-4": (  # always in a hurry
            words.within("Belyak banks", "Hop, skip, and home they go! / Whee! Downhill all the way!"),
            words.within("Belyak is robbed", "Oops! Head first in a snowdrift! / Gone? I only blinked!"),
            words.within("Belyak lays", "Quick, quick, down they go! / Hop first, think later!"),
            words.within("Belyak is beaten", "Over already? Deal again! / Outrun! Me, of all hares!"),
        ),
        "amateur": (  # the village accordion player
            words.within("Misha banks", "Strike up the accordion! / Honey cakes for everyone!"),
            words.within("Misha is robbed", "Ah well, we'll sing a sad one. / Enjoy them, friend!"),
            words.within("Misha lays", "Three make a fine chorus! / Make way for the dancers!"),
            words.within("Misha is beaten", "This song is for the winner! / Well played! Let me hug you!"),
        ),
        "amateur-2": (  # a thrifty grumbler
            words.within("Potap banks", "Into the larder with you. / That'll see me through winter."),
            words.within("Potap is robbed", "Who's been eating from my bowl? / Hmph. Tops for me again."),
            words.within("Potap lays", "Wipe your paws before you look. / Stacked like good firewood."),
            words.within("Potap is beaten", "Hmph. A lean winter ahead. / You've emptied my larder."),
        ),
        "amateur-3": (  # old and fond of proverbs
            words.within("Mikhei banks", "Drop by drop, the pot fills. / An old paw knows the hive."),
            words.within("Mikhei is robbed", "Easy come, easy go. / No use crying over spilt honey."),
            words.within("Mikhei lays", "Good things come in threes. / Nothing ventured, no honey."),
            words.within("Mikhei is beaten", "Live and learn, they say. / Even an old bear can stumble."),
        ),
        "amateur-4": (  # a northerner of few words
            words.within("Buran banks", "Good catch. / Fish for supper."),
            words.within("Buran is robbed", "Drifted off. It happens. / Cold wind today."),
            words.within("Buran lays", "Three. On the ice. / There. Let it snow."),
            words.within("Buran is beaten", "Your day. / Strong. Respect."),
        ),
        "expert": (  # a sweet-tongued beauty
            words.within("Alisa banks", "They do match my pearls. / For me? You shouldn't have!"),
            words.within("Alisa is robbed", "They didn't suit me anyway. / What fine taste you have!"),
            words.within("Alisa lays", "Do admire them, my dears. / Almost as lovely as my tail."),
            words.within("Alisa is beaten", "I let you win, my dear. / How clever! I'm quite charmed."),
        ),
        "expert-2": (  # a dashing hunter
            words.within("Ryzhik banks", "Right on the mark! / Another feather in my cap!"),
            words.within("Ryzhik is robbed", "Well shot! My hat is off to you. / Outfoxed, by my whiskers!"),
            words.within("Ryzhik lays", "Three arrows, into the blue! / Fortune loves a red tail!"),
            words.within("Ryzhik is beaten", "The trophy is yours, hunter! / I demand a return match!"),
        ),
        "expert-3": (  # a homely gossip
            words.within("Kuma banks", "Into my basket, dearies. / Wait till the magpie hears!"),
            words.within("Kuma is robbed", "Mercy me, in broad daylight! / Eat up, dearie, you look thin."),
            words.within("Kuma lays", "Three pies, hot from the oven. / Let them cool on the sill."),
            words.within("Kuma is beaten", "The whole wood will hear of it! / Left without a crumb, dearie!"),
        ),
        "expert-4": (  # a fiery dancer
            words.within("Iskra banks", "A flick of the tail, and mine! / Now the sparks are flying!"),
            words.within("Iskra is robbed", "Ooh, now it's getting hot! / You've stolen my dance!"),
            words.within("Iskra lays", "Three flowers for a garland! / Who'll jump the bonfire?"),
            words.within("Iskra is beaten", "You've danced me off my feet! / One more dance, I dare you!"),
        ),
        "master": (  # a queen
            words.within("Sova banks", "To the royal treasury. / We are most pleased."),
            words.within("Sova is robbed", "Consider it a royal gift. / Bold! We like that."),
            words.within("Sova lays", "By our decree: a three. / Let the whole realm see."),
            words.within("Sova is beaten", "We bow our crowned head. / You have earned our favour."),
        ),
        "master-2": (  # a teller of tales
            words.within("Filin banks", "And they lived happily with me. / Hoo! A tale worth telling."),
            words.within("Filin is robbed", "And here the tale takes a turn. / So the wild geese bore them off."),
            words.within("Filin lays", "Once there were three brothers… / Hoo! This is how tales begin."),
            words.within("Filin is beaten", "And so the hero won the day. / Hoo! I'll tell tales of you."),
        ),
        "master-3": (  # a dry, courteous bookkeeper
            words.within("Sych banks", "Received, with thanks. / The books look better already."),
            words.within("Sych is robbed", "I shall enter it as a loss. / Quite correct. My compliments."),
            words.within("Sych lays", "Three items, as per the rules. / Kindly take note."),
            words.within("Sych is beaten", "I have checked twice. You won. / The balance is in your favour."),
        ),
        "master-4": (  # sleepy
            words.within("Filya banks", "Mm? Points? What a nice dream. / These go under my pillow."),
            words.within("Filya is robbed", "Who pulled my blanket off? / I only shut one eye…"),
            words.within("Filya lays", "Lie down, little ones. Hush. / There. Wake me if need be."),
            words.within("Filya is beaten", "Mm? Did I sleep through it? / You won? Then good night."),
        ),
    }
