"""What a model call consumed."""

from oracle_tui.domain.values import Value


class Usage(Value):
    """Token counts. They do not overlap: the whole prompt is input + cache read + cache write."""

    input_tokens: int = 0
    output_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    search_credits: int = 0

    @property
    def tokens(self) -> int:
        prompt = self.input_tokens + self.cache_read_tokens + self.cache_write_tokens
        return prompt + self.output_tokens
