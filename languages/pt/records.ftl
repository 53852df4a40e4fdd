unfinished-games = Em aberto
no-unfinished = Nenhuma partida em aberto. As que você começar ficam esperando aqui.
resume = Continuar
abandon = Abandonar: { $game }
undo-abandon = Desfazer o abandono: { $game }
abandoned = Abandonada
put-away = Deixadas de lado
kept-line = Suas jogadas originais
games-partial = O armazenamento do navegador não responde: podem faltar partidas aqui.

statistics = Estatísticas
no-statistics = Nada para contar ainda: uma partida conta a partir da primeira jogada.
played-caption =
    { $count ->
        [1] Partida
       *[other] Partidas
    }
won-caption =
    { $count ->
        [1] Vencida
       *[other] Vencidas
    }
played = Partidas
won = Vencidas
success = Taxa de vitória
best-streak = Melhor série
current-streak = Série atual
perfect-games = Perfeitas
wins = Vitórias
alone = Sem ajuda
assisted = Com ajuda
best-time = Melhor tempo
best-moves = Vitória mais curta
against-par-heading = Jogadas a mais
history = Histórico
only-not-won = Ainda não vencidas
all-won = Você venceu todas as partidas que começou.
moves-not-kept = jogadas não salvas
share-win = Compartilhar esta vitória: { $game }
outcome-won = Vencida em { moves }
outcome-not-won = Não vencida
outcome-open = Em aberto

data-stays = Tudo fica neste navegador. Exporte um arquivo para ter uma cópia segura ou trocar de aparelho; a importação junta os dados sem apagar nada.
export = Exportar
import = Importar
exported = Exportação concluída. Partidas: { $count }.
imported = Importação concluída. Partidas adicionadas ou atualizadas: { $count }.
already-here = Já existentes: { $count }.
learning-imported = Seu progresso nas lições e nos problemas foi atualizado.
imported-aside = Registros ilegíveis ou incoerentes, guardados à parte: { $count }.
reading-file = Lendo o arquivo…
writing-file = Preparando o arquivo…
progress = Progresso
apply-settings = Usar as configurações do arquivo
settings-applied = As configurações do arquivo foram aplicadas.
import-too-large = Este arquivo passa do limite de 200~MB. Nada foi importado.
import-not-read = O navegador não conseguiu ler este arquivo. Nada foi importado.
import-damaged = Este arquivo está danificado ou não foi exportado deste site. Nada foi importado.
import-newer = Este arquivo é de uma versão mais recente do site: atualize o site e tente de novo. Nada foi importado.
import-refused = A importação não foi concluída: o armazenamento do navegador está bloqueado ou cheio. Guarde este arquivo.
export-partial = Exportação parcial: o armazenamento do navegador está ilegível, e o arquivo só contém suas últimas partidas.
export-failed = O navegador não permitiu criar o arquivo.
settings-differ = Este arquivo tem outras configurações. As suas não mudaram.
home-screen = O app da Tela de Início não compartilha as partidas do Safari. Para levá-las, exporte-as no Safari, instale o app e importe o arquivo nele (aba Backup).
unreadable-kept =
    { $count ->
        [1] Um registro ilegível está guardado à parte e vai junto nas suas exportações.
       *[other] { $count } registros ilegíveis estão guardados à parte e vão junto nas suas exportações.
    }
clear-unreadable = Apagar

games-and-statistics = Partidas e estatísticas
backup = Backup
delete-game = Excluir: { $game }

perfect-mark = perfeita
no-undo-mark = sem desfazer
helped-mark = com ajuda
star-count =
    { $count ->
        [1] { $count } estrela
       *[other] { $count } estrelas
    }

statistics-of = Jogo e mesa
easier-tables-apart = As mesas mais fáceis entram nestes totais, mas têm suas próprias séries e recordes.
no-undo = Sem desfazer nem reiniciar
week-of = Semana de
first-deals-won =
    { $count ->
        [0] As primeiras 32.000 partidas esperam por você.
        [1] { $count } partida vencida das primeiras 32.000.
       *[other] { $count } partidas vencidas das primeiras 32.000.
    }
play-first-not-won = Jogar a nº~{ $number }

days-running = { $count } dias seguidos
full-months =
    { $count ->
        [1] { $count } mês completo
       *[other] { $count } meses completos
    }
month-full = mês completo

to-beat = A superar: { moves }
own-replay = Sua vitória, em { moves }.
