"""The rules of the games, as pure functions that need only the standard library.

This package is public: plug-in players (`paizhuo simulate --player module:function`) import it. A name with
no leading underscore is never renamed or removed, and parameters and fields keep their order. New ones go
last, with a default. `tests/frozen` lists what each release promised.
"""
