learn = Lições e problemas
lessons = Lições
lessons-offer = Aprenda a jogar em 3 minutos
no-thanks = Agora não
lesson-done = concluída
next-lesson = Próxima lição
play-easy-deal = Jogar uma partida fácil
leave-study = Voltar ao jogo
leave-lesson = Sair
no-such-lesson = { $text } não corresponde a nenhuma lição.
lesson-number = Lição { $number }/{ $count } · { $title }

moves-lesson = As jogadas
cells-lesson = As células livres
runs-lesson = As sequências
aces-lesson = Liberar um ás
columns-lesson = Esvaziar uma coluna
low-cards-lesson = As cartas baixas

build-down = Em uma coluna, as cartas descem alternando vermelho e preto. Arraste o 10 de espadas até um valete vermelho para liberar o 9 de copas.
build-up = As bases, à direita, sobem do ás ao rei, cada uma com seu naipe. Coloque o 9 de copas sobre o 8 de copas.
moves-learnt = Você venceu! O objetivo é levar assim todas as cartas para as bases. Quando só falta subir as cartas, elas vão sozinhas.
use-cells = Cada célula livre, à esquerda, guarda uma carta qualquer. Use as células para liberar o 8 de espadas.
cells-learnt = Muito bem! As células são poucas: antes de ocupar uma, pense em como a carta vai sair de lá.
carry-run = Cartas seguidas que alternam vermelho e preto formam uma sequência, que se move inteira. Coloque o valete de espadas, com o 10 e o 9, sobre a dama de ouros.
carry-to-empty = O espaço livre limita as sequências: aqui, { $limit } cartas, mas só { $halved } para uma coluna vazia. Leve para lá o rei e a dama e libere o 8 de espadas.
free-cards = Libere { CARD($cards, form: "the", last: "and") }.
runs-learnt = Muito bem! Na verdade, uma sequência anda carta por carta, pelas células e colunas vazias. A coluna de destino não serve de apoio: por isso o limite é menor.
dig-ace = Toda base começa pelo ás. Libere o ás de espadas: são três cartas para mover e só duas células…
aces-learnt = Muito bem! Um único ás segurava todas essas cartas. No início da partida, localize os quatro ases e libere-os cedo.
empty-a-column = Uma coluna vazia dobra o tamanho permitido de uma sequência. Esvazie uma sem ocupar a célula e leve a dama de copas e sua sequência até um rei preto para liberar o 6 de espadas.
keep-the-cell = Para mover quatro cartas, você precisa de uma coluna vazia e da célula livre. Libere a célula ou desfaça a jogada.
columns-learnt = Muito bem! Uma coluna vazia vale mais que uma célula: recebe uma sequência inteira ou ajuda a mover outra com o dobro do tamanho.
spare-low-cards = Libere o 2 e o 3 de espadas. O 10 e o 9 ficariam bem sobre o valete de copas… mas não enterre uma carta baixa!
low-cards-learnt = Muito bem! Antes de pôr cartas em uma coluna, veja o que ela esconde. Você já sabe o bastante para uma partida de verdade.
slipped-away = Nesta posição não há mais como liberar { CARD($cards, form: "the", last: "and") }. Tente de outro jeito!

puzzles = Problemas
puzzles-are = Finais de partida para terminar com o mínimo de jogadas. Seus erros voltam aqui alguns dias depois.
puzzle = Problema
puzzle-of-level = Problema · nível { $level }
own-puzzle = Tirado das suas partidas
solve-puzzles = Resolver um problema
mistakes-due = Erros para revisar: { $count }
next-puzzle = Próximo problema
skip = Pular
exercise-link = Link para este problema
checking = O treinador está conferindo…
preparing-puzzle = O treinador está preparando o problema…
not-a-puzzle = Não dá para tirar um problema desta posição: o treinador não provou nenhuma solução, ou não resta nada a procurar.
moves-used = Jogadas: { $used } de { $allowed }
finish-within = Termine em { moves }. Subir cartas para as bases não conta.
find-best = Ache a melhor jogada: a que leva à vitória mais curta.
find-rescue = Ache uma jogada depois da qual ainda dê para vencer.
you-wasted = Sua jogada alongou a partida: { $play }. Ache a melhor.
you-lost = Sua jogada pôs a partida a perder: { $play }. Ache uma que a salve.
good-so-far =
    { $moves ->
        [1] Certo. Falta { moves }.
       *[other] Certo. Faltam { moves }.
    }
cannot-finish = Não: já não dá para terminar em { moves }.
finished-late = Você terminou em { moves }, mas dá para fazer em { $allowed }.
not-the-best = Não: outra jogada vence mais rápido.
now-lost = Não: já não dá para vencer a partida.
move-undecided = O treinador não conseguiu avaliar essa jogada. Tente outra.
finished-in = Resolvido em { moves }: impossível fazer em menos!
best-found = Boa! Nenhuma jogada vence mais rápido.
rescue-found = Boa! Ainda dá para vencer a partida.
level = Nível
wrong-goal = Primeiro era preciso jogar { $goal }.
