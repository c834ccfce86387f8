"""The screens of a live table. A site with no relay leaves them out."""
