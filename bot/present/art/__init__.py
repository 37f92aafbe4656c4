"""Pictures and emojis, drawn in code with Pillow.

A game lays a `Picture` out as a list of sprites and their places, with `picture_layout`. `sprites` draws each
sprite once, and `painter` reduces it to the one `palette` and keeps it. Painting then only pastes sprites on
a `canvas` and writes a `png`, with nothing to quantise, which is quick enough to run on the event loop.

Layouts of seats and hands, and the compressed bands of rows that most moves leave alone, are kept in bounded
caches. Each is keyed by all that it shows, so no cache can give one seat another's picture.

Tiles, cards and animations are also application emojis, which `emojis` draws. They are drawn again only when
this folder, Pillow or the application's emojis have changed.

Names stay out of pictures, so no font is needed at run time. The few characters that they use, in
`glyphs.png`, were drawn from Noto Sans CJK and Noto Serif CJK, under the SIL Open Font License.
"""
