"""What surrounds a visitor's code inside its worker. All of it is internal.

These limits turn a slip into a sentence. They stop nobody: the barrier is the browser's, and
assets/sandbox.js sets it up.
"""
