settings = Configurações
play-heading = Jogo
display-heading = Visual e sons
language = Idioma
language-note = Dos textos e das cartas.
theme = Tema
theme-note = Uma mesa clara ou escura.
system = Sistema
light = Claro
dark = Escuro
felt = Feltro
felt-colour =
    { $colour ->
        [blue] Azul
        [red] Vinho
        [grey] Grafite
       *[green] Verde
    }
left-handed = Para canhotos
left-handed-note = As bases e Desfazer passam para a esquerda.
four-colours = Baralho de quatro cores
four-colours-note = Paus em azul, ouros em laranja.
one-tap = Jogar com um só clique
one-tap-note = Um clique ou toque faz a jogada mais natural.
autoplay = Subida automática
autoplay-note = As cartas que não servem mais sobem sozinhas.
live-verdict-note = Diz se ainda dá para vencer a partida.
animation = Animações
animation-note = A velocidade das cartas.
slow = Lentas
normal = Normais
fast = Rápidas
off = Nenhuma
show-clock = Mostrar o cronômetro
show-clock-note = Mesmo oculto, ele conta o tempo.
sounds = Sons
sounds-note = O barulho das cartas e sininhos na vitória.
new-games = Próximas partidas
free-cells = Células livres
free-cells-note = O normal são quatro; com menos, fica mais difícil.
difficulty-heading = Dificuldade
difficulty-note = Conforme as células necessárias para vencer.
any-difficulty = Aleatória
difficulty-needs-four = Só o FreeCell clássico, de quatro células, tem níveis.
