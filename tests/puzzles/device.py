"""A browser's storage, which tabs share."""


class Device(dict):
    is_blocked = is_full = False

    def read(self, key):
        if self.is_blocked:
            raise OSError
        return self.get(key)

    def write(self, key, text):
        if self.is_blocked or self.is_full:
            raise OSError
        self[key] = text

    def remove(self, key):
        if self.is_blocked:
            raise OSError
        self.pop(key, None)
