"""A browser's storage, which tabs share."""


class Device(dict):
    blocked = full = False

    def read(self, key):
        if self.blocked:
            raise OSError
        return self.get(key)

    def write(self, key, text):
        if self.blocked or self.full:
            raise OSError
        self[key] = text

    def remove(self, key):
        if self.blocked:
            raise OSError
        self.pop(key, None)
