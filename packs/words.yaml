# What the build adds to entries.
language: { en: English, ru: Русский }
feet: { en: ft, ru: фт }
suggested:
  en: "These figures are a suggestion: change them to suit your game."
  ru: "Числа здесь примерные: меняйте их под свою игру."
threat:
  en: >-
    **Threat {rating}**, where a {yardstick} is 1. This is how many of those it beats half of the time, in {fights}
    forecast fights with careful tactics on both sides. Whatever the forecast leaves out is not counted.
  ru: >-
    **Угроза {rating}**, где 1 — это {yardstick}. Стольких таких бойцов это существо побеждает в половине случаев по
    прогнозу из {fights} боёв с осторожной тактикой обеих сторон. Всё, чего прогноз не учитывает, в оценку не вошло.
