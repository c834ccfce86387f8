"""What any screen is built from. It knows nothing of Lesenka's rules, players or saves."""

from .blocks import Beside, Block, Column, Grid, Heading, Paragraph, ProgressBar, note
from .buttons import Button
from .controls import Control, PageState
from .geometry import Rect, around, clamp
from .inputs import Buttons, Choice, Field, Gallery, ListButton, Switch
from .items import Box, CardItem, Curve, Item, Picture, Text
from .panel import Panel
from .scene import Scene
from .screen import Screen
from .typeset import fit, wrap
