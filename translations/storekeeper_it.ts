<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
    <name>BulkDialog</name>
    <message>
        <source>Change many entries</source>
        <translation>Modifica più voci</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Pianifica</translation>
    </message>
    <message>
        <source>Add an edit</source>
        <translation>Aggiungi una modifica</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifica</translation>
    </message>
    <message>
        <source>Set to</source>
        <translation>Imposta a</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Aggiungi</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Sposta in</translation>
    </message>
    <message>
        <source>&amp;Overwrite entries that exist</source>
        <translation>&amp;Sovrascrivi le voci esistenti</translation>
    </message>
    <message>
        <source>Roll back to a time</source>
        <translation>Ripristina a una data</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Undelete</source>
        <translation>Recupera</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Azione</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Modifiche</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Data e ora</translation>
    </message>
    <message>
        <source>3h ago, or 2027-01-02 14:30</source>
        <translation>3h ago, o 2027-01-02 14:30</translation>
    </message>
    <message>
        <source>Only these paths</source>
        <translation>Solo questi percorsi</translation>
    </message>
    <message>
        <source>Everything; or paths with commas between them</source>
        <translation>Tutto, o percorsi separati da virgole</translation>
    </message>
    <message>
        <source>Keep these paths</source>
        <translation>Mantieni questi percorsi</translation>
    </message>
    <message>
        <source>To connection</source>
        <translation>Alla connessione</translation>
    </message>
    <message>
        <source>To store</source>
        <translation>All&apos;archivio</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Lo stesso</translation>
    </message>
    <message>
        <source>To scope</source>
        <translation>All&apos;ambito</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>facoltativa</translation>
    </message>
    <message>
        <source>The plan reads every entry and writes nothing.</source>
        <translation>Il piano legge ogni voce e non scrive nulla.</translation>
    </message>
    <message>
        <source>Give the path, as in /Data/Coins.</source>
        <translation>Indica il percorso, ad esempio /Data/Coins.</translation>
    </message>
    <message>
        <source>None; or paths such as /Data/Receipts</source>
        <translation>Nessuno, o percorsi come /Data/Receipts</translation>
    </message>
</context>
<context>
    <name>ErasureDialog</name>
    <message>
        <source>Place</source>
        <translation>Posizione</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stato</translation>
    </message>
    <message>
        <source>I &amp;understand that this cannot be undone</source>
        <translation>&amp;So che non si può annullare</translation>
    </message>
    <message>
        <source>&amp;Show what would be deleted</source>
        <translation>&amp;Mostra cosa verrebbe eliminato</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Cancella</translation>
    </message>
    <message>
        <source>Save &amp;receipt…</source>
        <translation>Salva &amp;ricevuta…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Right to erasure</source>
        <translation>Diritto alla cancellazione</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Richiesta</translation>
    </message>
    <message>
        <source>Paste Roblox&apos;s message or webhook body, or give user ids</source>
        <translation>Incolla il messaggio di Roblox o il corpo del webhook, o indica gli ID utente</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Posizioni</translation>
    </message>
    <message>
        <source>&amp;Templates…</source>
        <translation>M&amp;odelli…</translation>
    </message>
    <message>
        <source>%1 more are in the saved receipt.</source>
        <translation>La ricevuta salvata ne contiene ancora %1.</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Ricerca…</translation>
    </message>
    <message>
        <source>An erasure does not guess where players&apos; data lives. Check the templates, and save them.</source>
        <translation>Una cancellazione non indovina dove sono i dati dei giocatori. Controlla i modelli e salvali.</translation>
    </message>
    <message>
        <source>Erasing…</source>
        <translation>Cancellazione…</translation>
    </message>
    <message>
        <source>Save receipt</source>
        <translation>Salva ricevuta</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Testo (*.txt)</translation>
    </message>
</context>
<context>
    <name>Storekeeper</name>
    <message>
        <source>“%1” is not a time. Write 2027-01-02 14:30 (local), 2027-01-02T14:30:00Z or 3h ago.</source>
        <translation>“%1” non è una data valida. Scrivi 2027-01-02 14:30 (ora locale), 2027-01-02T14:30:00Z o 3h ago.</translation>
    </message>
    <message>
        <source>“%1” is in the future, or before 1970.</source>
        <translation>“%1” è nel futuro o precede il 1970.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%Ln giorno</numerusform>
            <numerusform>%Ln giorni</numerusform>
        </translation>
    </message>
    <message>
        <source>just now</source>
        <translation>poco fa</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>%1 min fa</translation>
    </message>
    <message>
        <source>today %1</source>
        <translation>oggi %1</translation>
    </message>
    <message>
        <source>yesterday %1</source>
        <translation>ieri %1</translation>
    </message>
    <message>
        <source>%1 local
%2</source>
        <translation>%1 ora locale
%2</translation>
    </message>
    <message>
        <source>%1 B</source>
        <translation>%1 B</translation>
    </message>
    <message>
        <source>%1 is larger than %2.</source>
        <translation>%1 supera %2.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 or UTF-16 text. Save it as UTF-8.</source>
        <translation>%1 non è testo UTF-8 o UTF-16. Salvalo come UTF-8.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Impossibile leggere %1: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Impossibile scrivere %1: %2.</translation>
    </message>
    <message>
        <source>Dry run: there is nothing to change.</source>
        <translation>Simulazione: non c&apos;è nulla da modificare.</translation>
    </message>
    <message>
        <source>Dry run: nothing was written.</source>
        <translation>Simulazione: non è stato scritto nulla.</translation>
    </message>
    <message>
        <source>Only a dead lock can be released safely.</source>
        <translation>Solo un blocco scaduto si può rilasciare in sicurezza.</translation>
    </message>
    <message>
        <source>Use --wait to apply it when the player leaves.</source>
        <translation>Usa --wait per applicarla quando il giocatore esce.</translation>
    </message>
    <message>
        <source>The player is online. Waiting for them to leave; Ctrl-C gives up and writes nothing.</source>
        <translation>Il giocatore è online. In attesa che esca; Ctrl-C interrompe senza scrivere nulla.</translation>
    </message>
    <message>
        <source>Show what would change, and write nothing.</source>
        <translation>Mostra cosa cambierebbe, senza scrivere nulla.</translation>
    </message>
    <message>
        <source>If the player is online, apply it when they leave.</source>
        <translation>Se il giocatore è online, applica quando esce.</translation>
    </message>
    <message>
        <source>Write though the player is online; the game will probably save over it.</source>
        <translation>Scrivi anche se il giocatore è online; probabilmente il gioco sovrascriverà la modifica.</translation>
    </message>
    <message>
        <source>Give --wait or --force, not both.</source>
        <translation>Indica --wait o --force, non entrambi.</translation>
    </message>
    <message>
        <source>Written as change %1. To take it back: undo %1</source>
        <translation>Scritto come modifica %1. Per annullarla: undo %1</translation>
    </message>
    <message>
        <source>There was nothing to change.</source>
        <translation>Non c&apos;era nulla da modificare.</translation>
    </message>
    <message>
        <source>Give --scope or --all-scopes, not both.</source>
        <translation>Indica --scope o --all-scopes, non entrambi.</translation>
    </message>
    <message>
        <source>Only names that start with this.</source>
        <translation>Solo i nomi che iniziano così.</translation>
    </message>
    <message>
        <source>Include deleted ones; --json marks them.</source>
        <translation>Includi gli elementi eliminati; --json li contrassegna.</translation>
    </message>
    <message>
        <source>List the standard stores.</source>
        <translation>Elenca gli archivi standard.</translation>
    </message>
    <message>
        <source>List a store&apos;s keys, as they arrive.</source>
        <translation>Elenca le chiavi di un archivio man mano che arrivano.</translation>
    </message>
    <message>
        <source>Every scope, as scope/key.</source>
        <translation>Tutti gli ambiti, come ambito/chiave.</translation>
    </message>
    <message>
        <source>Print a value; with --json, its record.</source>
        <translation>Stampa un valore; con --json, il suo record.</translation>
    </message>
    <message>
        <source>Indent the value.</source>
        <translation>Indenta il valore.</translation>
    </message>
    <message>
        <source>Give --revision or --at, not both.</source>
        <translation>Indica --revision o --at, non entrambi.</translation>
    </message>
    <message>
        <source>Name the other entry, with --to-store, --to-scope, --to-key, --from or --from-universe.</source>
        <translation>Indica l&apos;altra voce con --to-store, --to-scope, --to-key, --from o --from-universe.</translation>
    </message>
    <message>
        <source>To replace it, add --overwrite.</source>
        <translation>Per sostituirla, aggiungi --overwrite.</translation>
    </message>
    <message>
        <source>Nothing was written. To do it, add --apply.</source>
        <translation>Non è stato scritto nulla. Per procedere, aggiungi --apply.</translation>
    </message>
    <message>
        <source>The key to write to.</source>
        <translation>La chiave in cui scrivere.</translation>
    </message>
    <message>
        <source>Copy an entry, without its lock or queued messages.</source>
        <translation>Copia una voce, senza blocco né messaggi in coda.</translation>
    </message>
    <message>
        <source>Tag the copy with this user id. Default: the one in its key.</source>
        <translation>Associa la copia a questo ID utente. Predefinito: quello nella sua chiave.</translation>
    </message>
    <message>
        <source>Copy all of a player&apos;s data to another user, or universe.</source>
        <translation>Copia tutti i dati di un giocatore in un altro utente o universo.</translation>
    </message>
    <message>
        <source>Show how another entry, or the same one in another connection, differs.</source>
        <translation>Mostra le differenze con un&apos;altra voce, o con la stessa in un&apos;altra connessione.</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Standard input</translation>
    </message>
    <message>
        <source>To create it, add --create.</source>
        <translation>Per crearla, aggiungi --create.</translation>
    </message>
    <message>
        <source>Add to a number, exactly.</source>
        <translation>Somma a un numero, in modo esatto.</translation>
    </message>
    <message>
        <source>Remove a path.</source>
        <translation>Rimuovi un percorso.</translation>
    </message>
    <message>
        <source>Move or rename a path.</source>
        <translation>Sposta o rinomina un percorso.</translation>
    </message>
    <message>
        <source>Give at least one of --set, --add, --remove and --move.</source>
        <translation>Indica almeno uno tra --set, --add, --remove e --move.</translation>
    </message>
    <message>
        <source>Create the key if it is missing.</source>
        <translation>Crea la chiave se manca.</translation>
    </message>
    <message>
        <source>Write only if the entry is still this revision.</source>
        <translation>Scrivi solo se la voce è ancora a questa revisione.</translation>
    </message>
    <message>
        <source>Write a file&apos;s value; - is standard input.</source>
        <translation>Scrivi il valore di un file; - è lo standard input.</translation>
    </message>
    <message>
        <source>Change paths inside a value, in the order given.</source>
        <translation>Modifica i percorsi di un valore, nell&apos;ordine indicato.</translation>
    </message>
    <message>
        <source>Add to an entry that is a number.</source>
        <translation>Somma a una voce numerica.</translation>
    </message>
    <message>
        <source>Delete an entry.</source>
        <translation>Elimina una voce.</translation>
    </message>
    <message>
        <source>Bring back a deleted entry.</source>
        <translation>Recupera una voce eliminata.</translation>
    </message>
    <message>
        <source>Print results as JSON Lines.</source>
        <translation>Stampa i risultati come JSON Lines.</translation>
    </message>
    <message>
        <source>Show help.</source>
        <translation>Mostra l&apos;aiuto.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostra la versione.</translation>
    </message>
    <message>
        <source>The scope. Default: global.</source>
        <translation>L&apos;ambito. Predefinito: global.</translation>
    </message>
    <message>
        <source>Do it. Without this, the plan is printed and nothing is written.</source>
        <translation>Esegui. Senza questa opzione, il piano viene stampato e non si scrive nulla.</translation>
    </message>
    <message>
        <source>Keep a note in the journal, such as a ticket number.</source>
        <translation>Aggiungi una nota al registro, come il numero di un ticket.</translation>
    </message>
    <message>
        <source>A revision, as history lists it.</source>
        <translation>Una revisione, come la elenca history.</translation>
    </message>
    <message>
        <source>A time: RFC 3339, a local 2027-01-02 14:30, or 3h ago.</source>
        <translation>Data e ora: RFC 3339, 2027-01-02 14:30 in ora locale, o 3h ago.</translation>
    </message>
    <message>
        <source>Browse and edit Roblox data stores.

Usage: storekeeper-cli COMMAND [arguments] [options]

Commands:</source>
        <translation>Esplora e modifica gli archivi dati di Roblox.

Uso: storekeeper-cli COMANDO [argomenti] [opzioni]

Comandi:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opzioni:</translation>
    </message>
    <message>
        <source>
Examples:
  storekeeper-cli --sandbox get PlayerData Player_1001
  storekeeper-cli --sandbox edit PlayerData Player_1001 --add /Data/Coins=500
  storekeeper-cli rollback --help

Exit codes: 0 done; 1 the service, network or a file failed; 2 bad usage or input; 3 not found;
4 refused to protect data; 5 a write&apos;s outcome is unknown; 6 a job left entries undone.</source>
        <translation>
Esempi:
  storekeeper-cli --sandbox get PlayerData Player_1001
  storekeeper-cli --sandbox edit PlayerData Player_1001 --add /Data/Coins=500
  storekeeper-cli rollback --help

Codici di uscita: 0 fatto; 1 errore del servizio, della rete o di un file; 2 uso o input errato;
3 non trovato; 4 rifiutato per proteggere i dati; 5 esito di una scrittura sconosciuto;
6 un&apos;operazione ha lasciato voci in sospeso.</translation>
    </message>
    <message>
        <source>Usage: storekeeper-cli %1 [options]

%2</source>
        <translation>Uso: storekeeper-cli %1 [opzioni]

%2</translation>
    </message>
    <message>
        <source>Options of every command:</source>
        <translation>Opzioni di tutti i comandi:</translation>
    </message>
    <message>
        <source>
Example:
  storekeeper-cli %1</source>
        <translation>
Esempio:
  storekeeper-cli %1</translation>
    </message>
    <message numerus="yes">
        <source>This costs %n read(s).</source>
        <translation>
            <numerusform>Costa %Ln lettura.</numerusform>
            <numerusform>Costa %Ln letture.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say what to go back to, with --revision or --at.</source>
        <translation>Indica a cosa tornare, con --revision o --at.</translation>
    </message>
    <message>
        <source>Going back to the revision of %1.</source>
        <translation>Ritorno alla revisione del %1.</translation>
    </message>
    <message>
        <source>Restore only this path. It can be repeated.</source>
        <translation>Ripristina solo questo percorso. Ripetibile.</translation>
    </message>
    <message>
        <source>Keep today&apos;s value at this path. It can be repeated.</source>
        <translation>Mantieni il valore attuale in questo percorso. Ripetibile.</translation>
    </message>
    <message>
        <source>List revisions, newest first.</source>
        <translation>Elenca le revisioni, dalla più recente.</translation>
    </message>
    <message>
        <source>Show what this path held in each, for one read apiece.</source>
        <translation>Mostra cosa conteneva questo percorso in ognuna, con una lettura ciascuna.</translation>
    </message>
    <message>
        <source>Show changes by path; the second defaults to current.</source>
        <translation>Mostra le modifiche per percorso; la seconda, se omessa, è quella attuale.</translation>
    </message>
    <message>
        <source>Restore an earlier revision, or chosen paths of it.</source>
        <translation>Ripristina una revisione precedente o alcuni suoi percorsi.</translation>
    </message>
    <message>
        <source>--%1 is empty.</source>
        <translation>--%1 è vuoto.</translation>
    </message>
    <message>
        <source>--keys goes with exactly one store, and without --prefix or --all-scopes.</source>
        <translation>--keys richiede un solo archivio ed esclude --prefix e --all-scopes.</translation>
    </message>
    <message>
        <source>Say where to, with --to FILE.</source>
        <translation>Indica la destinazione con --to FILE.</translation>
    </message>
    <message>
        <source>This universe has no unfinished job.</source>
        <translation>Questo universo non ha operazioni in sospeso.</translation>
    </message>
    <message>
        <source>Job %1 is only a plan. Apply it in the window, or give its command with --apply.</source>
        <translation>L&apos;operazione %1 è solo un piano. Applicalo nella finestra o ripeti il comando con --apply.</translation>
    </message>
    <message>
        <source>Only keys that start with this.</source>
        <translation>Solo le chiavi che iniziano così.</translation>
    </message>
    <message>
        <source>The key file&apos;s column, by heading or number.</source>
        <translation>La colonna del file di chiavi, per intestazione o numero.</translation>
    </message>
    <message>
        <source>Every scope.</source>
        <translation>Tutti gli ambiti.</translation>
    </message>
    <message>
        <source>A .sqlite, .jsonl or .csv file. The same command resumes.</source>
        <translation>Un file .sqlite, .jsonl o .csv. Ripeti il comando per riprendere.</translation>
    </message>
    <message>
        <source>An ordered store to export. It can be repeated.</source>
        <translation>Un archivio ordinato da esportare. Ripetibile.</translation>
    </message>
    <message>
        <source>In CSV, a path to give a column, in place of the whole value. It can be repeated.</source>
        <translation>In CSV, un percorso a cui dare una colonna, al posto dell&apos;intero valore. Ripetibile.</translation>
    </message>
    <message>
        <source>Import an export or an OpenCloudTools dump into the connected universe.</source>
        <translation>Importa un&apos;esportazione o un dump di OpenCloudTools nell&apos;universo connesso.</translation>
    </message>
    <message>
        <source>Change paths in many entries.</source>
        <translation>Modifica percorsi in più voci.</translation>
    </message>
    <message>
        <source>Roll many entries back to a time.</source>
        <translation>Ripristina più voci a una data.</translation>
    </message>
    <message>
        <source>Delete many entries.</source>
        <translation>Elimina più voci.</translation>
    </message>
    <message>
        <source>Bring back many deleted entries.</source>
        <translation>Recupera più voci eliminate.</translation>
    </message>
    <message>
        <source>Copy many entries to another store or scope, or from another universe.</source>
        <translation>Copia più voci in un altro archivio o ambito, o da un altro universo.</translation>
    </message>
    <message>
        <source>List the jobs, or what one of them left undone.</source>
        <translation>Elenca le operazioni, o ciò che una di esse ha lasciato in sospeso.</translation>
    </message>
    <message>
        <source>Carry on with a job, and retry what was locked or failed; by default the newest unfinished one.</source>
        <translation>Riprendi un&apos;operazione e riprova le voci bloccate o non riuscite; se omessa, l&apos;ultima in sospeso.</translation>
    </message>
    <message>
        <source>Forget a job. What it changed stays, and can then be undone only entry by entry.</source>
        <translation>Dimentica un&apos;operazione. Le sue modifiche restano e si potranno annullare solo voce per voce.</translation>
    </message>
    <message>
        <source>List the journal, or show one change. --json gives an audit trail.</source>
        <translation>Elenca il registro o mostra una modifica. --json fornisce una traccia di audit.</translation>
    </message>
    <message>
        <source>Only changes whose store, key, edit, note or author holds this.</source>
        <translation>Solo le modifiche con questo testo in archivio, chiave, descrizione, nota o autore.</translation>
    </message>
    <message>
        <source>Undo a change or, with --apply, a whole job; by default the newest.</source>
        <translation>Annulla una modifica o, con --apply, un&apos;intera operazione; se omessa, la più recente.</translation>
    </message>
    <message>
        <source>Cancel an edit that waits for a player to leave.</source>
        <translation>Annulla una modifica che attende l&apos;uscita di un giocatore.</translation>
    </message>
    <message>
        <source>Say whether the player is online, and why they might not load.</source>
        <translation>Indica se il giocatore è online e perché i suoi dati potrebbero non caricarsi.</translation>
    </message>
    <message>
        <source>Release a dead session lock.</source>
        <translation>Rilascia un blocco di sessione scaduto.</translation>
    </message>
    <message>
        <source>Seconds after which a lock counts as dead.</source>
        <translation>Secondi dopo i quali un blocco è considerato scaduto.</translation>
    </message>
    <message>
        <source>Forget the rules first.</source>
        <translation>Prima dimentica le regole.</translation>
    </message>
    <message>
        <source>User %1 %2</source>
        <translation>Utente %1 %2</translation>
    </message>
    <message>
        <source>This is incomplete: %1 could not be read. %2</source>
        <translation>Risultato incompleto: impossibile leggere %1. %2</translation>
    </message>
    <message>
        <source>User %1 has no data in the places that the templates name.</source>
        <translation>L&apos;utente %1 non ha dati nelle posizioni indicate dai modelli.</translation>
    </message>
    <message>
        <source>These are not saved. To keep them, add --save.</source>
        <translation>Non sono salvati. Per conservarli, aggiungi --save.</translation>
    </message>
    <message>
        <source>Give user ids or --request, one of the two.</source>
        <translation>Indica gli ID utente oppure --request, uno dei due.</translation>
    </message>
    <message>
        <source>An erasure cannot be undone, so it does not guess where players&apos; data lives. Check the output of “templates”, and keep it with “templates --save”, or give --templates FILE.</source>
        <translation>Una cancellazione non si può annullare, quindi non indovina dove sono i dati dei giocatori. Controlla l&apos;output di “templates” e conservalo con “templates --save”, oppure indica --templates FILE.</translation>
    </message>
    <message>
        <source>Show everything stored for a user id, a name or a profile&apos;s address.</source>
        <translation>Mostra tutti i dati di un ID utente, un nome o l&apos;indirizzo di un profilo.</translation>
    </message>
    <message>
        <source>Print where players&apos; data lives: a file&apos;s templates, the saved ones, or proposed ones.</source>
        <translation>Stampa dove sono i dati dei giocatori: i modelli di un file, quelli salvati o quelli proposti.</translation>
    </message>
    <message>
        <source>Propose them afresh from the keys.</source>
        <translation>Proponili di nuovo in base alle chiavi.</translation>
    </message>
    <message>
        <source>Keep them for this universe.</source>
        <translation>Conservali per questo universo.</translation>
    </message>
    <message>
        <source>Erase players for good, here and on Roblox, and print a receipt.</source>
        <translation>Cancella definitivamente dei giocatori, qui e su Roblox, e stampa una ricevuta.</translation>
    </message>
    <message>
        <source>Roblox&apos;s message or webhook body, in place of ids; - is standard input.</source>
        <translation>Il messaggio di Roblox o il corpo del webhook, al posto degli ID; - è lo standard input.</translation>
    </message>
    <message>
        <source>Where players&apos; data lives, in Roblox&apos;s format. Default: the saved ones.</source>
        <translation>Dove sono i dati dei giocatori, nel formato di Roblox. Predefinito: i modelli salvati.</translation>
    </message>
    <message>
        <source>No templates are saved, so these places are proposed from the keys. To keep them: templates --save</source>
        <translation>Nessun modello salvato: queste posizioni sono proposte in base alle chiavi. Per conservarle: templates --save</translation>
    </message>
    <message>
        <source>Replace what is there already.</source>
        <translation>Sostituisci ciò che esiste già.</translation>
    </message>
    <message>
        <source>The store to write to.</source>
        <translation>L&apos;archivio in cui scrivere.</translation>
    </message>
    <message>
        <source>The scope to write to.</source>
        <translation>L&apos;ambito in cui scrivere.</translation>
    </message>
    <message>
        <source>Read from this saved connection. What is written goes to the connected universe.</source>
        <translation>Leggi da questa connessione salvata. Le scritture vanno all&apos;universo connesso.</translation>
    </message>
    <message>
        <source>Read from this universe, with the same key.</source>
        <translation>Leggi da questo universo, con la stessa chiave.</translation>
    </message>
    <message>
        <source>Give --from or --from-universe, not both.</source>
        <translation>Indica --from o --from-universe, non entrambi.</translation>
    </message>
    <message>
        <source>This machine, in the last minute (the game&apos;s own requests cannot be seen)</source>
        <translation>Questo computer, nell&apos;ultimo minuto (le richieste del gioco non sono visibili)</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Usate</translation>
    </message>
    <message>
        <source>Allowance</source>
        <translation>Quota</translation>
    </message>
    <message>
        <source>That names no error code that Storekeeper knows.</source>
        <translation>Non corrisponde ad alcun codice di errore noto a Storekeeper.</translation>
    </message>
    <message>
        <source>Work out the experience&apos;s, a server&apos;s and the storage limits.</source>
        <translation>Calcola i limiti dell&apos;esperienza, di un server e dello spazio.</translation>
    </message>
    <message>
        <source>Players on one server. Default: those online, up to 20.</source>
        <translation>Giocatori su un server. Predefinito: quelli online, fino a 20.</translation>
    </message>
    <message>
        <source>Users who have ever played, for the storage limit.</source>
        <translation>Utenti che hanno giocato almeno una volta, per il limite di spazio.</translation>
    </message>
    <message>
        <source>Explain an error&apos;s number or name, or a line from a log.</source>
        <translation>Spiega il numero o il nome di un errore, o una riga di log.</translation>
    </message>
    <message>
        <source>Usage: storekeeper-cli %1 %2
Example: storekeeper-cli %3</source>
        <translation>Uso: storekeeper-cli %1 %2
Esempio: storekeeper-cli %3</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 è vuoto.</translation>
    </message>
    <message>
        <source>The network is down. Trying again…</source>
        <translation>Rete non disponibile. Nuovo tentativo…</translation>
    </message>
    <message>
        <source>%1; waiting %2.</source>
        <translation>%1; attesa di %2.</translation>
    </message>
    <message>
        <source>Say which game: --sandbox, --connection NAME or --universe ID.</source>
        <translation>Indica il gioco: --sandbox, --connection NOME o --universe ID.</translation>
    </message>
    <message>
        <source>Change %1 to %2 was interrupted. Its outcome: %3.</source>
        <translation>La modifica %1 a %2 è stata interrotta. Esito: %3.</translation>
    </message>
    <message>
        <source>Say which: %1.</source>
        <translation>Indica quale: %1.</translation>
    </message>
    <message>
        <source>See --help.</source>
        <translation>Vedi --help.</translation>
    </message>
    <message>
        <source>Give a command. See storekeeper-cli --help.</source>
        <translation>Indica un comando. Vedi storekeeper-cli --help.</translation>
    </message>
    <message>
        <source>There is no command “%1”. See storekeeper-cli --help.</source>
        <translation>Il comando “%1” non esiste. Vedi storekeeper-cli --help.</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>Impossibile scrivere l&apos;output: %1.</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 in più</translation>
    </message>
    <message>
        <source>Job %1: %2.</source>
        <translation>Operazione %1: %2.</translation>
    </message>
    <message>
        <source>To go on: resume %1</source>
        <translation>Per continuare: resume %1</translation>
    </message>
    <message>
        <source>To retry what was locked or failed: resume %1</source>
        <translation>Per riprovare le voci bloccate o non riuscite: resume %1</translation>
    </message>
    <message>
        <source>To take it back: undo %1 --apply</source>
        <translation>Per annullarla: undo %1 --apply</translation>
    </message>
    <message>
        <source>This file is incomplete. What it does hold can be imported.</source>
        <translation>Questo file è incompleto. Ciò che contiene si può importare.</translation>
    </message>
    <message>
        <source>Pause after changing this many entries; resume does the rest.</source>
        <translation>Metti in pausa dopo aver modificato questo numero di voci; resume fa il resto.</translation>
    </message>
    <message>
        <source>Take a snapshot first, so that Roblox keeps each version that is replaced.</source>
        <translation>Crea prima un&apos;istantanea, così Roblox conserva ogni versione sostituita.</translation>
    </message>
    <message>
        <source>A job takes neither --wait nor --force. It lists online players, and resume retries them.</source>
        <translation>Un&apos;operazione non accetta né --wait né --force. Elenca i giocatori online, e resume li riprova.</translation>
    </message>
    <message>
        <source>Carrying on with job %1.</source>
        <translation>Ripresa dell&apos;operazione %1.</translation>
    </message>
    <message>
        <source>To apply it:</source>
        <translation>Per applicarlo:</translation>
    </message>
    <message>
        <source>Only the first %1 entries&apos; changes are shown; --json gives them all.</source>
        <translation>Sono mostrate solo le modifiche delle prime %1 voci; --json le fornisce tutte.</translation>
    </message>
    <message>
        <source>Give one of --highest, --shared and --largest.</source>
        <translation>Indica uno tra --highest, --shared e --largest.</translation>
    </message>
    <message>
        <source>Only this store.</source>
        <translation>Solo questo archivio.</translation>
    </message>
    <message>
        <source>Only values that hold this text, in any letter case.</source>
        <translation>Solo i valori che contengono questo testo, maiuscolo o minuscolo.</translation>
    </message>
    <message>
        <source>Only entries last written at or after this time.</source>
        <translation>Solo le voci con ultima scrittura da questo momento in poi.</translation>
    </message>
    <message>
        <source>Only entries last written at or before this time.</source>
        <translation>Solo le voci con ultima scrittura fino a questo momento.</translation>
    </message>
    <message>
        <source>A path to show as a column. It can be repeated.</source>
        <translation>Un percorso da mostrare come colonna. Ripetibile.</translation>
    </message>
    <message>
        <source>The entries with the highest numbers at this path.</source>
        <translation>Le voci con i numeri più alti in questo percorso.</translation>
    </message>
    <message>
        <source>Values at this path that more than one entry holds.</source>
        <translation>I valori di questo percorso presenti in più voci.</translation>
    </message>
    <message>
        <source>The largest entries.</source>
        <translation>Le voci più grandi.</translation>
    </message>
    <message>
        <source>Stop after this many.</source>
        <translation>Fermati dopo questo numero di risultati.</translation>
    </message>
    <message>
        <source>Run read-only SQL on a .sqlite export.</source>
        <translation>Esegui SQL in sola lettura su un&apos;esportazione .sqlite.</translation>
    </message>
    <message>
        <source>Print the columns&apos; names first.</source>
        <translation>Stampa prima i nomi delle colonne.</translation>
    </message>
    <message>
        <source>Find entries in a .sqlite export by value. The output serves as a key file.</source>
        <translation>Trova voci per valore in un&apos;esportazione .sqlite. L&apos;output vale come file di chiavi.</translation>
    </message>
    <message>
        <source>List each path&apos;s types, frequency and range in a .sqlite export.</source>
        <translation>Elenca tipi, frequenza e intervallo di ogni percorso in un&apos;esportazione .sqlite.</translation>
    </message>
    <message>
        <source>Show this path&apos;s histogram instead.</source>
        <translation>Mostra invece l&apos;istogramma di questo percorso.</translation>
    </message>
    <message>
        <source>Estimate each store&apos;s compressed size against Roblox&apos;s allowance.</source>
        <translation>Stima la dimensione compressa di ogni archivio rispetto alla quota di Roblox.</translation>
    </message>
    <message>
        <source>How many users have ever played.</source>
        <translation>Quanti utenti hanno giocato almeno una volta.</translation>
    </message>
    <message>
        <source>The sandbox has no such switch. --switches lists them.</source>
        <translation>La sandbox non ha questo interruttore. --switches li elenca.</translation>
    </message>
    <message>
        <source>on: %1</source>
        <translation>on: %1</translation>
    </message>
    <message>
        <source>Serving the sample game as universe %1; any API key will do. Ctrl-C stops it.</source>
        <translation>Gioco di esempio servito come universo %1; va bene qualsiasi chiave API. Ctrl-C lo ferma.</translation>
    </message>
    <message>
        <source>List the saved connections. The window adds them.</source>
        <translation>Elenca le connessioni salvate. Si aggiungono dalla finestra.</translation>
    </message>
    <message>
        <source>Serve the sample game on loopback, or adjust it.</source>
        <translation>Servi il gioco di esempio su loopback, o configuralo.</translation>
    </message>
    <message>
        <source>The port to serve on. Default: any free one.</source>
        <translation>La porta di ascolto. Predefinita: una libera qualsiasi.</translation>
    </message>
    <message>
        <source>Generate the game afresh. Without --port, then exit.</source>
        <translation>Rigenera il gioco. Senza --port, poi esci.</translation>
    </message>
    <message>
        <source>Set a switch to on, off or a number. Without --port, then exit.</source>
        <translation>Imposta un interruttore su on, off o un numero. Senza --port, poi esci.</translation>
    </message>
    <message>
        <source>List the switches.</source>
        <translation>Elenca gli interruttori.</translation>
    </message>
    <message>
        <source>%1 is deleted, and can be undeleted for 30 days.</source>
        <translation>%1 è stato eliminato e si può recuperare per 30 giorni.</translation>
    </message>
    <message>
        <source>This deletes the store %1 with all of its entries. The game cannot use it until it is undeleted, which is possible for 30 days.</source>
        <translation>L&apos;archivio %1 verrà eliminato con tutte le sue voci. Il gioco non potrà usarlo finché non viene recuperato, il che è possibile per 30 giorni.</translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <translation>%1 è stato recuperato.</translation>
    </message>
    <message>
        <source>List an ordered store, highest first.</source>
        <translation>Elenca un archivio ordinato, dal valore più alto.</translation>
    </message>
    <message>
        <source>Lowest first.</source>
        <translation>Dal valore più basso.</translation>
    </message>
    <message>
        <source>The lowest value to list.</source>
        <translation>Il valore minimo da elencare.</translation>
    </message>
    <message>
        <source>The highest value to list.</source>
        <translation>Il valore massimo da elencare.</translation>
    </message>
    <message>
        <source>Print an ordered entry.</source>
        <translation>Stampa una voce ordinata.</translation>
    </message>
    <message>
        <source>Set or create an ordered entry.</source>
        <translation>Imposta o crea una voce ordinata.</translation>
    </message>
    <message>
        <source>Add to an ordered entry.</source>
        <translation>Somma a una voce ordinata.</translation>
    </message>
    <message>
        <source>Delete an ordered entry.</source>
        <translation>Elimina una voce ordinata.</translation>
    </message>
    <message>
        <source>Delete a whole store.</source>
        <translation>Elimina un intero archivio.</translation>
    </message>
    <message>
        <source>Bring back a deleted store.</source>
        <translation>Recupera un archivio eliminato.</translation>
    </message>
    <message>
        <source>Make the next write to each key keep the version before it.</source>
        <translation>Fai sì che la prossima scrittura di ogni chiave conservi la versione precedente.</translation>
    </message>
    <message>
        <source>%1 was not found.</source>
        <translation>%1 non è stato trovato.</translation>
    </message>
    <message>
        <source>The service&apos;s reply is incomplete or damaged.</source>
        <translation>La risposta del servizio è incompleta o danneggiata.</translation>
    </message>
    <message>
        <source>%1 was not found: it has been deleted.</source>
        <translation>%1 non è stato trovato: è stato eliminato.</translation>
    </message>
    <message>
        <source>list stores</source>
        <translation>elenca archivi</translation>
    </message>
    <message>
        <source>list keys</source>
        <translation>elenca chiavi</translation>
    </message>
    <message>
        <source>list revisions</source>
        <translation>elenca revisioni</translation>
    </message>
    <message>
        <source>get entry</source>
        <translation>leggi voce</translation>
    </message>
    <message>
        <source>create entry</source>
        <translation>crea voce</translation>
    </message>
    <message>
        <source>update entry</source>
        <translation>aggiorna voce</translation>
    </message>
    <message>
        <source>delete entry</source>
        <translation>elimina voce</translation>
    </message>
    <message>
        <source>delete store</source>
        <translation>elimina archivio</translation>
    </message>
    <message>
        <source>undelete store</source>
        <translation>recupera archivio</translation>
    </message>
    <message>
        <source>take snapshot</source>
        <translation>crea istantanea</translation>
    </message>
    <message>
        <source>list ordered</source>
        <translation>elenca ordinate</translation>
    </message>
    <message>
        <source>get ordered</source>
        <translation>leggi ordinata</translation>
    </message>
    <message>
        <source>create ordered</source>
        <translation>crea ordinata</translation>
    </message>
    <message>
        <source>update ordered</source>
        <translation>aggiorna ordinata</translation>
    </message>
    <message>
        <source>increment ordered</source>
        <translation>incrementa ordinata</translation>
    </message>
    <message>
        <source>delete ordered</source>
        <translation>elimina ordinata</translation>
    </message>
    <message>
        <source>v1 list keys</source>
        <translation>v1 elenca chiavi</translation>
    </message>
    <message>
        <source>v1 list revisions</source>
        <translation>v1 elenca revisioni</translation>
    </message>
    <message>
        <source>v1 get entry</source>
        <translation>v1 leggi voce</translation>
    </message>
    <message>
        <source>v1 get revision</source>
        <translation>v1 leggi revisione</translation>
    </message>
    <message>
        <source>v1 set entry</source>
        <translation>v1 imposta voce</translation>
    </message>
    <message>
        <source>v1 delete entry</source>
        <translation>v1 elimina voce</translation>
    </message>
    <message>
        <source>look up game</source>
        <translation>cerca gioco</translation>
    </message>
    <message>
        <source>look up place</source>
        <translation>cerca luogo</translation>
    </message>
    <message>
        <source>look up users</source>
        <translation>cerca utenti</translation>
    </message>
    <message>
        <source>inspect API key</source>
        <translation>esamina chiave API</translation>
    </message>
    <message>
        <source>read entries</source>
        <translation>leggere le voci</translation>
    </message>
    <message>
        <source>list versions</source>
        <translation>elencare le versioni</translation>
    </message>
    <message>
        <source>read versions</source>
        <translation>leggere le versioni</translation>
    </message>
    <message>
        <source>read ordered stores</source>
        <translation>leggere gli archivi ordinati</translation>
    </message>
    <message>
        <source>save and roll back</source>
        <translation>salvare e ripristinare</translation>
    </message>
    <message>
        <source>create and undelete entries</source>
        <translation>creare e recuperare voci</translation>
    </message>
    <message>
        <source>delete entries</source>
        <translation>eliminare voci</translation>
    </message>
    <message>
        <source>start a new store</source>
        <translation>creare un nuovo archivio</translation>
    </message>
    <message>
        <source>change ordered stores</source>
        <translation>modificare gli archivi ordinati</translation>
    </message>
    <message>
        <source>delete and undelete stores</source>
        <translation>eliminare e recuperare archivi</translation>
    </message>
    <message>
        <source>take snapshots</source>
        <translation>creare istantanee</translation>
    </message>
    <message>
        <source>The service&apos;s listing goes round in a circle.</source>
        <translation>L&apos;elenco del servizio si ripete all&apos;infinito.</translation>
    </message>
    <message>
        <source>Names cannot be looked up just now, but a user id still works. %1</source>
        <translation>Al momento non si possono cercare i nomi, ma gli ID utente funzionano. %1</translation>
    </message>
    <message>
        <source>No Roblox user is called “%1”. A display name is not a user name.</source>
        <translation>Nessun utente Roblox si chiama “%1”. Il nome visualizzato non è il nome utente.</translation>
    </message>
    <message>
        <source>Roblox knows no game with the id %1.</source>
        <translation>Su Roblox non esiste un gioco con ID %1.</translation>
    </message>
    <message>
        <source>Give the game&apos;s universe id, a place id, or the address of its page on roblox.com.</source>
        <translation>Indica l&apos;ID universo del gioco, un ID luogo o l&apos;indirizzo della sua pagina su roblox.com.</translation>
    </message>
    <message>
        <source>Open Cloud cannot address the ordered store %1: a name holds a slash, and ordered stores have no other route.</source>
        <translation>Open Cloud non può raggiungere l&apos;archivio ordinato %1: un nome contiene una barra, e gli archivi ordinati non hanno altre route.</translation>
    </message>
    <message>
        <source>The minimum is above the maximum.</source>
        <translation>Il minimo supera il massimo.</translation>
    </message>
    <message>
        <source>A snapshot was taken at %1. The next write to each key keeps the version before it.</source>
        <translation>Istantanea creata: %1. La prossima scrittura di ogni chiave conserva la versione precedente.</translation>
    </message>
    <message>
        <source>Today&apos;s snapshot had been taken already, at %1. Roblox allows one each UTC day.</source>
        <translation>L&apos;istantanea di oggi era già stata creata: %1. Roblox ne consente una per giorno UTC.</translation>
    </message>
    <message>
        <source>A write may have landed all the same: read the entry before sending it again.</source>
        <translation>La scrittura potrebbe essere avvenuta comunque: leggi la voce prima di inviarla di nuovo.</translation>
    </message>
    <message>
        <source>The request is malformed, a created key exists already, or the store is deleted.</source>
        <translation>La richiesta è malformata, la chiave da creare esiste già o l&apos;archivio è eliminato.</translation>
    </message>
    <message>
        <source>Read the message that came with it.</source>
        <translation>Leggi il messaggio che l&apos;accompagna.</translation>
    </message>
    <message>
        <source>The API key is wrong, disabled or expired.</source>
        <translation>La chiave API è errata, disattivata o scaduta.</translation>
    </message>
    <message>
        <source>Check it on the Creator Dashboard. A key left unused for 60 days expires.</source>
        <translation>Controllala nella Creator Dashboard. Una chiave inutilizzata per 60 giorni scade.</translation>
    </message>
    <message>
        <source>The API key lacks a permission, or is not for this universe.</source>
        <translation>Alla chiave API manca un permesso, o non è per questo universo.</translation>
    </message>
    <message>
        <source>Test the connection to see which are missing.</source>
        <translation>Verifica la connessione per vedere quali mancano.</translation>
    </message>
    <message>
        <source>No such store, key or revision. From the gateway, it means no such route.</source>
        <translation>Archivio, chiave o revisione inesistente. Se viene dal gateway, indica una route inesistente.</translation>
    </message>
    <message>
        <source>Check the scope and the letter case, and look among deleted keys.</source>
        <translation>Controlla l&apos;ambito e le maiuscole, e cerca tra le chiavi eliminate.</translation>
    </message>
    <message>
        <source>The entry changed after it was read, so nothing was written.</source>
        <translation>La voce è cambiata dopo la lettura, quindi non è stato scritto nulla.</translation>
    </message>
    <message>
        <source>Read it again and merge.</source>
        <translation>Rileggila e unisci le modifiche.</translation>
    </message>
    <message>
        <source>A write&apos;s condition did not hold, so nothing was written.</source>
        <translation>La condizione di una scrittura non era soddisfatta, quindi non è stato scritto nulla.</translation>
    </message>
    <message>
        <source>A budget, a key&apos;s throughput or the key owner&apos;s quota is spent.</source>
        <translation>È esaurito un budget, il traffico di una chiave o la quota del proprietario della chiave.</translation>
    </message>
    <message>
        <source>Wait for retry-after, then go slower. The live game shares the budget.</source>
        <translation>Attendi il retry-after, poi rallenta. Il budget è condiviso con il gioco attivo.</translation>
    </message>
    <message>
        <source>The request was cut off, usually by a time-out.</source>
        <translation>La richiesta è stata interrotta, di solito per un timeout.</translation>
    </message>
    <message>
        <source>Roblox&apos;s service failed.</source>
        <translation>Errore del servizio di Roblox.</translation>
    </message>
    <message>
        <source>The service does not have this call.</source>
        <translation>Il servizio non prevede questa chiamata.</translation>
    </message>
    <message>
        <source>Check the address and the method.</source>
        <translation>Controlla l&apos;indirizzo e il metodo.</translation>
    </message>
    <message>
        <source>The service is down or overloaded.</source>
        <translation>Il servizio è fermo o sovraccarico.</translation>
    </message>
    <message>
        <source>Store only strings of valid UTF-8, numbers, booleans, buffers and plain tables.</source>
        <translation>Salva solo stringhe UTF-8 valide, numeri, booleani, buffer e tabelle semplici.</translation>
    </message>
    <message>
        <source>The server&apos;s queue of 30 requests was full, so this one was dropped.</source>
        <translation>La coda di 30 richieste del server era piena, quindi questa è stata scartata.</translation>
    </message>
    <message>
        <source>Make fewer calls, and check GetRequestBudgetForRequestType first.</source>
        <translation>Fai meno chiamate e controlla prima GetRequestBudgetForRequestType.</translation>
    </message>
    <message>
        <source>Try again after a pause that grows each time.</source>
        <translation>Riprova dopo una pausa ogni volta più lunga.</translation>
    </message>
    <message>
        <source>Use a key of 1 to 50 bytes.</source>
        <translation>Usa una chiave da 1 a 50 byte.</translation>
    </message>
    <message>
        <source>The key is empty.</source>
        <translation>La chiave è vuota.</translation>
    </message>
    <message>
        <source>The key is longer than 50 bytes.</source>
        <translation>La chiave supera i 50 byte.</translation>
    </message>
    <message>
        <source>The value is of a type that cannot be stored.</source>
        <translation>Il valore è di un tipo che non si può salvare.</translation>
    </message>
    <message>
        <source>The value cannot be serialised.</source>
        <translation>Il valore non si può serializzare.</translation>
    </message>
    <message>
        <source>The value is larger than 4,194,304 bytes of JSON.</source>
        <translation>Il valore supera 4.194.304 byte di JSON.</translation>
    </message>
    <message>
        <source>Trim it, or split it over several keys.</source>
        <translation>Riducilo o dividilo tra più chiavi.</translation>
    </message>
    <message>
        <source>A bound of a sorted query is not an integer.</source>
        <translation>Un estremo di una query ordinata non è un intero.</translation>
    </message>
    <message>
        <source>Round it.</source>
        <translation>Arrotondalo.</translation>
    </message>
    <message>
        <source>The page size of a sorted query is out of range.</source>
        <translation>La dimensione di pagina di una query ordinata è fuori intervallo.</translation>
    </message>
    <message>
        <source>Use 1 to 100.</source>
        <translation>Usa un valore da 1 a 100.</translation>
    </message>
    <message>
        <source>The maximum of a sorted query is below its minimum.</source>
        <translation>Il massimo di una query ordinata è inferiore al minimo.</translation>
    </message>
    <message>
        <source>Swap them.</source>
        <translation>Scambiali.</translation>
    </message>
    <message>
        <source>The game server is shutting down.</source>
        <translation>Il server di gioco si sta arrestando.</translation>
    </message>
    <message>
        <source>Save earlier, inside BindToClose.</source>
        <translation>Salva prima, in BindToClose.</translation>
    </message>
    <message>
        <source>Studio&apos;s access to API services is off.</source>
        <translation>L&apos;accesso di Studio ai servizi API è disattivato.</translation>
    </message>
    <message>
        <source>Turn it on in the game&apos;s security settings, for a test game.</source>
        <translation>Attivalo nelle impostazioni di sicurezza del gioco, per un gioco di prova.</translation>
    </message>
    <message>
        <source>The ordered store is missing on Roblox&apos;s side.</source>
        <translation>L&apos;archivio ordinato manca sui server di Roblox.</translation>
    </message>
    <message>
        <source>The game server could not read the service&apos;s reply.</source>
        <translation>Il server di gioco non ha potuto leggere la risposta del servizio.</translation>
    </message>
    <message>
        <source>Roblox&apos;s servers refused the request.</source>
        <translation>I server di Roblox hanno rifiutato la richiesta.</translation>
    </message>
    <message>
        <source>Look up the name that comes with it.</source>
        <translation>Cerca il nome che accompagna l&apos;errore.</translation>
    </message>
    <message>
        <source>The service&apos;s reply lacks the key.</source>
        <translation>Nella risposta del servizio manca la chiave.</translation>
    </message>
    <message>
        <source>The service&apos;s reply is malformed.</source>
        <translation>La risposta del servizio è malformata.</translation>
    </message>
    <message>
        <source>An ordered store&apos;s reply is malformed.</source>
        <translation>La risposta di un archivio ordinato è malformata.</translation>
    </message>
    <message>
        <source>Data stores are blocked on a personal server build.</source>
        <translation>Gli archivi dati sono bloccati in una build per server personale.</translation>
    </message>
    <message>
        <source>Run the game on Roblox&apos;s servers.</source>
        <translation>Esegui il gioco sui server di Roblox.</translation>
    </message>
    <message>
        <source>The metadata is too large.</source>
        <translation>I metadati sono troppo grandi.</translation>
    </message>
    <message>
        <source>Keep to 50 bytes a name, 250 a value and 300 in all.</source>
        <translation>Resta entro 50 byte per nome, 250 per valore e 300 in tutto.</translation>
    </message>
    <message>
        <source>The entry is tagged with too many users.</source>
        <translation>La voce è associata a troppi utenti.</translation>
    </message>
    <message>
        <source>Give at most 4.</source>
        <translation>Indicane al massimo 4.</translation>
    </message>
    <message>
        <source>The user ids or the metadata are of the wrong type.</source>
        <translation>Gli ID utente o i metadati sono del tipo sbagliato.</translation>
    </message>
    <message>
        <source>Give numbers for ids, and a table for metadata.</source>
        <translation>Usa numeri per gli ID e una tabella per i metadati.</translation>
    </message>
    <message>
        <source>The store has been deleted.</source>
        <translation>L&apos;archivio è stato eliminato.</translation>
    </message>
    <message>
        <source>It can be undeleted for 30 days.</source>
        <translation>Si può recuperare per 30 giorni.</translation>
    </message>
    <message>
        <source>One store is getting too many requests.</source>
        <translation>Un archivio riceve troppe richieste.</translation>
    </message>
    <message>
        <source>One key passed 25 MB read or 4 MB written in 60 seconds.</source>
        <translation>Una chiave ha superato 25 MB letti o 4 MB scritti in 60 secondi.</translation>
    </message>
    <message>
        <source>Use it less often, or make it smaller.</source>
        <translation>Usala meno spesso o riducine le dimensioni.</translation>
    </message>
    <message>
        <source>The key does not exist.</source>
        <translation>La chiave non esiste.</translation>
    </message>
    <message>
        <source>The listing&apos;s cursor is not valid.</source>
        <translation>Il cursore dell&apos;elenco non è valido.</translation>
    </message>
    <message>
        <source>Start the listing again.</source>
        <translation>Ricomincia l&apos;elenco.</translation>
    </message>
    <message>
        <source>The place or universe id is not valid.</source>
        <translation>L&apos;ID del luogo o dell&apos;universo non è valido.</translation>
    </message>
    <message>
        <source>Publish the game, then try again.</source>
        <translation>Pubblica il gioco, poi riprova.</translation>
    </message>
    <message>
        <source>An ordered store&apos;s key is longer than 50 bytes.</source>
        <translation>La chiave di un archivio ordinato supera i 50 byte.</translation>
    </message>
    <message>
        <source>The list of user ids is not valid.</source>
        <translation>L&apos;elenco degli ID utente non è valido.</translation>
    </message>
    <message>
        <source>The time is before 1970, or over ten minutes ahead.</source>
        <translation>La data precede il 1970 o è oltre dieci minuti nel futuro.</translation>
    </message>
    <message>
        <source>Give milliseconds since 1970, in UTC.</source>
        <translation>Indica i millisecondi dal 1970, in UTC.</translation>
    </message>
    <message>
        <source>The whole experience has spent this budget. Its game servers and Open Cloud share it.</source>
        <translation>L&apos;intera esperienza ha esaurito questo budget, condiviso tra i suoi server di gioco e Open Cloud.</translation>
    </message>
    <message>
        <source>Make fewer calls, and pause or slow any tool that uses Open Cloud.</source>
        <translation>Fai meno chiamate, e sospendi o rallenta gli strumenti che usano Open Cloud.</translation>
    </message>
    <message>
        <source>One game server has spent this budget.</source>
        <translation>Un server di gioco ha esaurito questo budget.</translation>
    </message>
    <message>
        <source>Make fewer calls, or raise the limit with SetRateLimitForRequestType.</source>
        <translation>Fai meno chiamate o alza il limite con SetRateLimitForRequestType.</translation>
    </message>
    <message>
        <source>from Open Cloud</source>
        <translation>da Open Cloud</translation>
    </message>
    <message>
        <source>in a game&apos;s log</source>
        <translation>nel log di un gioco</translation>
    </message>
    <message>
        <source>Ordered read</source>
        <translation>Lettura ordinata</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lettura</translation>
    </message>
    <message>
        <source>Ordered write</source>
        <translation>Scrittura ordinata</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Scrittura</translation>
    </message>
    <message>
        <source>Ordered list</source>
        <translation>Elenco ordinato</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Elenco</translation>
    </message>
    <message>
        <source>Ordered remove</source>
        <translation>Rimozione ordinata</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>%1 is %2 bytes long; Roblox allows %3.</source>
        <translation>%1 occupa %2 byte; Roblox ne consente %3.</translation>
    </message>
    <message>
        <source>%1 cannot be empty.</source>
        <translation>%1 deve avere almeno un carattere.</translation>
    </message>
    <message>
        <source>a bare null cannot be stored; delete the entry instead</source>
        <translation>un null da solo non si può salvare; elimina invece la voce</translation>
    </message>
    <message>
        <source>An entry can have at most %1 users.</source>
        <translation>Una voce può avere al massimo %1 utenti.</translation>
    </message>
    <message>
        <source>A new scope cannot be “-” or hold a slash: listings could not name it.</source>
        <translation>Un nuovo ambito non può essere “-” né contenere una barra: gli elenchi non potrebbero indicarlo.</translation>
    </message>
    <message>
        <source>The store&apos;s name</source>
        <translation>Il nome dell&apos;archivio</translation>
    </message>
    <message>
        <source>The scope</source>
        <translation>L&apos;ambito</translation>
    </message>
    <message>
        <source>The key</source>
        <translation>La chiave</translation>
    </message>
    <message>
        <source>Attributes must be a JSON object, such as {&quot;version&quot;: 2}.</source>
        <translation>Gli attributi devono essere un oggetto JSON, come {&quot;version&quot;: 2}.</translation>
    </message>
    <message>
        <source>The attribute name “%1…”</source>
        <translation>Il nome di attributo “%1…”</translation>
    </message>
    <message>
        <source>The attribute “%1”</source>
        <translation>L&apos;attributo “%1”</translation>
    </message>
    <message>
        <source>The set of attributes</source>
        <translation>L&apos;insieme degli attributi</translation>
    </message>
    <message>
        <source>The value</source>
        <translation>Il valore</translation>
    </message>
    <message>
        <source>An ordered store holds only integers, up to ±9007199254740992.</source>
        <translation>Un archivio ordinato contiene solo interi, fino a ±9007199254740992.</translation>
    </message>
    <message>
        <source>The value cannot be stored: %1.</source>
        <translation>Impossibile salvare il valore: %1.</translation>
    </message>
    <message>
        <source>Attributes: %1</source>
        <translation>Attributi: %1</translation>
    </message>
    <message>
        <source>“%1” is not a user id.</source>
        <translation>“%1” non è un ID utente.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Write it as in 1200 or -2.5.</source>
        <translation>“%1” non è un numero. Scrivilo come 1200 o -2.5.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number. Write it as in 1200 or -5.</source>
        <translation>“%1” non è un numero intero. Scrivilo come 1200 o -5.</translation>
    </message>
    <message>
        <source>%1 is now %2, so taking back %3 would turn it negative. Nothing was written.</source>
        <translation>%1 ora vale %2, quindi togliendo %3 diventerebbe negativo. Non è stato scritto nulla.</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 esiste già.</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>di %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>al %1</translation>
    </message>
    <message>
        <source>%1, in part</source>
        <translation>%1, in parte</translation>
    </message>
    <message>
        <source>Change %1 has been undone already.</source>
        <translation>La modifica %1 è già stata annullata.</translation>
    </message>
    <message>
        <source>An erasure cannot be undone.</source>
        <translation>Una cancellazione non si può annullare.</translation>
    </message>
    <message>
        <source>Change %1 held an erased player&apos;s data, so it cannot be undone.</source>
        <translation>La modifica %1 conteneva dati di un giocatore cancellato, quindi non si può annullare.</translation>
    </message>
    <message>
        <source>Change %1 cannot be undone. Its outcome is: %2.</source>
        <translation>La modifica %1 non si può annullare. Esito: %2.</translation>
    </message>
    <message>
        <source>change %1</source>
        <translation>modifica %1</translation>
    </message>
    <message>
        <source>%1 has changed since it was read. Nothing was written.</source>
        <translation>La voce %1 è cambiata dopo la lettura. Non è stato scritto nulla.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>da %1 a %2</translation>
    </message>
    <message>
        <source>%1 (type changes from %2)</source>
        <translation>%1 (il tipo cambia da %2)</translation>
    </message>
    <message>
        <source>%1 exists already, with something else in it.</source>
        <translation>%1 esiste già, con un contenuto diverso.</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>da %1</translation>
    </message>
    <message>
        <source>It is unknown whether the change to %1 was written. %2 Check the entry before you try again; the journal holds both values.</source>
        <translation>Non si sa se la modifica a %1 sia stata scritta. %2 Controlla la voce prima di riprovare; il registro contiene entrambi i valori.</translation>
    </message>
    <message>
        <source>%1 has been deleted since it was read.</source>
        <translation>La voce %1 è stata eliminata dopo la lettura.</translation>
    </message>
    <message>
        <source>The delete was accepted, yet the entry is still there.</source>
        <translation>L&apos;eliminazione è stata accettata, ma la voce c&apos;è ancora.</translation>
    </message>
    <message>
        <source>Its answer was lost, and reading it back failed: %1</source>
        <translation>La risposta è andata persa e la rilettura non è riuscita: %1</translation>
    </message>
    <message>
        <source>Its answer was lost, and someone else has written since.</source>
        <translation>La risposta è andata persa e nel frattempo ha scritto qualcun altro.</translation>
    </message>
    <message>
        <source>The last read showed the entry unchanged.</source>
        <translation>All&apos;ultima lettura la voce era invariata.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nulla</translation>
    </message>
    <message>
        <source>%1 was %2 and is now %3</source>
        <translation>%1 era %2 e ora è %3</translation>
    </message>
    <message>
        <source>The entry has changed in the same places, so nothing was written: %1.</source>
        <translation>La voce è cambiata negli stessi punti, quindi non è stato scritto nulla: %1.</translation>
    </message>
    <message>
        <source>%1 has no save from before %2.</source>
        <translation>%1 non ha salvataggi precedenti al %2.</translation>
    </message>
    <message>
        <source>%1 had no value at %2, or Roblox no longer keeps it.</source>
        <translation>%1 non aveva un valore in data %2, o Roblox non lo conserva più.</translation>
    </message>
    <message>
        <source>Roblox keeps no value of %1 from before its deletion.</source>
        <translation>Roblox non conserva alcun valore di %1 precedente all&apos;eliminazione.</translation>
    </message>
    <message>
        <source>“%1” is not JSON: %2.</source>
        <translation>“%1” non è JSON: %2.</translation>
    </message>
    <message>
        <source>%1 cannot move into itself or over its own parent.</source>
        <translation>%1 non si può spostare dentro sé stesso o sopra il proprio genitore.</translation>
    </message>
    <message>
        <source>--%1 needs a path, “=” and a value, as in /Data/Coins=5.</source>
        <translation>--%1 richiede un percorso, “=” e un valore, come /Data/Coins=5.</translation>
    </message>
    <message>
        <source>The waiting edit was cancelled.</source>
        <translation>La modifica in attesa è stata annullata.</translation>
    </message>
    <message>
        <source>The entry held this already.</source>
        <translation>La voce conteneva già questo valore.</translation>
    </message>
    <message>
        <source>The game undid your change to %1: %2 is back at its old value. The player was probably online.</source>
        <translation>Il gioco ha annullato la tua modifica a %1: %2 è tornato al vecchio valore. Probabilmente il giocatore era online.</translation>
    </message>
    <message>
        <source>%1 was saved again after your change, and %2 no longer holds what you wrote. The player may have been online.</source>
        <translation>La voce %1 è stata salvata di nuovo dopo la tua modifica, e %2 non contiene più ciò che hai scritto. Forse il giocatore era online.</translation>
    </message>
    <message>
        <source>%1 is in use. %2 Nothing was written.</source>
        <translation>%1 è in uso. %2 Non è stato scritto nulla.</translation>
    </message>
    <message>
        <source>The name of an export must end in .sqlite, .jsonl or .csv.</source>
        <translation>Il nome di un&apos;esportazione deve finire in .sqlite, .jsonl o .csv.</translation>
    </message>
    <message>
        <source>Another program is exporting to %1.</source>
        <translation>Un altro programma sta esportando in %1.</translation>
    </message>
    <message>
        <source>Cannot write %1. Does its folder exist?</source>
        <translation>Impossibile scrivere %1. La sua cartella esiste?</translation>
    </message>
    <message>
        <source>%1 is not one of Storekeeper&apos;s SQLite exports.</source>
        <translation>%1 non è un&apos;esportazione SQLite di Storekeeper.</translation>
    </message>
    <message>
        <source>%1 was made by a newer Storekeeper.</source>
        <translation>%1 è stato creato da una versione più recente di Storekeeper.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as UTF-8.</source>
        <translation>%1 non è testo UTF-8. Salvalo come UTF-8.</translation>
    </message>
    <message>
        <source>Line %1 of %2 is longer than %3.</source>
        <translation>La riga %1 di %2 supera %3.</translation>
    </message>
    <message>
        <source>A record must be an object with a “store”, a “key” and a “value”.</source>
        <translation>Un record deve essere un oggetto con “store”, “key” e “value”.</translation>
    </message>
    <message>
        <source>“%1” must be a string.</source>
        <translation>“%1” deve essere una stringa.</translation>
    </message>
    <message>
        <source>“%1” is not a field of a record. It has kind, store, scope, key, users, attributes and value.</source>
        <translation>“%1” non è un campo di un record. I campi sono kind, store, scope, key, users, attributes e value.</translation>
    </message>
    <message>
        <source>“kind” must be standard or ordered.</source>
        <translation>“kind” deve essere standard o ordered.</translation>
    </message>
    <message>
        <source>“users” must be a list of user ids.</source>
        <translation>“users” deve essere un elenco di ID utente.</translation>
    </message>
    <message>
        <source>“attributes” must be an object.</source>
        <translation>“attributes” deve essere un oggetto.</translation>
    </message>
    <message>
        <source>CSV cannot be imported. Export to .sqlite or .jsonl instead.</source>
        <translation>Un CSV non si può importare. Esporta invece in .sqlite o .jsonl.</translation>
    </message>
    <message>
        <source>In JSON Lines, each record is on one line of its own.</source>
        <translation>In JSON Lines, ogni record occupa una riga a sé.</translation>
    </message>
    <message>
        <source>It is not JSON: %1.</source>
        <translation>Non è JSON: %1.</translation>
    </message>
    <message>
        <source>It is unclear which column holds the keys. Line %1 has: %2. Name the column, or give it the heading “key”.</source>
        <translation>Non è chiaro quale colonna contenga le chiavi. La riga %1 contiene: %2. Indica la colonna o dalle l&apos;intestazione “key”.</translation>
    </message>
    <message>
        <source>No column has the heading “%1”.</source>
        <translation>Nessuna colonna ha l&apos;intestazione “%1”.</translation>
    </message>
    <message>
        <source>Line %1: “%2” looks like an id that a spreadsheet has reformatted. Format the column as text.</source>
        <translation>Riga %1: “%2” sembra un ID riformattato da un foglio di calcolo. Formatta la colonna come testo.</translation>
    </message>
    <message>
        <source>Line %1: the key runs on and on. Is a quotation mark left open?</source>
        <translation>Riga %1: la chiave non finisce mai. Sono rimaste virgolette aperte?</translation>
    </message>
    <message>
        <source>There are no keys in it.</source>
        <translation>Non contiene chiavi.</translation>
    </message>
    <message>
        <source>Line %1, “%2”, is taken for a heading.</source>
        <translation>La riga %1, “%2”, è considerata un&apos;intestazione.</translation>
    </message>
    <message>
        <source>Repeats, counted once: %1.</source>
        <translation>Duplicati, contati una volta: %1.</translation>
    </message>
    <message>
        <source>Rows without a key: %1.</source>
        <translation>Righe senza chiave: %1.</translation>
    </message>
    <message>
        <source>Rows for other stores, left out: %1.</source>
        <translation>Righe di altri archivi, escluse: %1.</translation>
    </message>
    <message>
        <source>Its lock looks dead, but the game may allow longer. Release it, then retry.</source>
        <translation>Il blocco sembra scaduto, ma il gioco potrebbe concedere più tempo. Rilascialo, poi riprova.</translation>
    </message>
    <message>
        <source>Restores the revision of %1.</source>
        <translation>Ripristina la revisione del %1.</translation>
    </message>
    <message>
        <source>An interrupted write to it has not been settled yet. Retry.</source>
        <translation>Una sua scrittura interrotta non è ancora stata risolta. Riprova.</translation>
    </message>
    <message>
        <source>User ids stand for the keys %1.</source>
        <translation>Gli ID utente stanno per le chiavi %1.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Riga %1: %2</translation>
    </message>
    <message>
        <source>%1 holds no entries.</source>
        <translation>%1 non contiene voci.</translation>
    </message>
    <message>
        <source>%1 cannot be imported, and nothing was written.</source>
        <translation>Impossibile importare %1; non è stato scritto nulla.</translation>
    </message>
    <message>
        <source>An earlier line gives %1 another value.</source>
        <translation>Una riga precedente assegna a %1 un altro valore.</translation>
    </message>
    <message>
        <source>Only a .csv export takes paths as columns.</source>
        <translation>Solo un&apos;esportazione .csv accetta percorsi come colonne.</translation>
    </message>
    <message>
        <source>Ordered stores have no history, so they cannot be exported as of a time.</source>
        <translation>Gli archivi ordinati non hanno cronologia, quindi non si possono esportare a una data passata.</translation>
    </message>
    <message>
        <source>%1 is in the future.</source>
        <translation>%1 è nel futuro.</translation>
    </message>
    <message>
        <source>Say what time to go back to.</source>
        <translation>Indica a quale data tornare.</translation>
    </message>
    <message>
        <source>Give at least one edit.</source>
        <translation>Indica almeno una modifica.</translation>
    </message>
    <message>
        <source>A copy needs another store, scope or universe to go to.</source>
        <translation>Una copia richiede come destinazione un altro archivio, ambito o universo.</translation>
    </message>
    <message>
        <source>Every scope cannot be copied into one, since their keys could collide.</source>
        <translation>Non si possono copiare tutti gli ambiti in uno solo: le chiavi potrebbero coincidere.</translation>
    </message>
    <message>
        <source>%1 has changed since it was checked. Discard this job, and import it again.</source>
        <translation>%1 è cambiato dopo il controllo. Scarta questa operazione e importalo di nuovo.</translation>
    </message>
    <message>
        <source>It was created at %1, and is left alone.</source>
        <translation>È stata creata in data %1 e resta com&apos;è.</translation>
    </message>
    <message>
        <source>DataStore2&apos;s numbered saves are rolled back one player at a time.</source>
        <translation>I salvataggi numerati di DataStore2 si ripristinano un giocatore alla volta.</translation>
    </message>
    <message>
        <source>Undone by %1</source>
        <translation>Annullata da %1</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Controllo</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Occupata</translation>
    </message>
    <message>
        <source>Pausing</source>
        <translation>Sospensione</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Pianificazione</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>In corso</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Interrotta</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Pianificata</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Incompleta</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Completata</translation>
    </message>
    <message>
        <source>more to list</source>
        <translation>altre da elencare</translation>
    </message>
    <message>
        <source>%1 done, %2 skipped, %3 failed of %4</source>
        <translation>fatte: %1, saltate: %2, non riuscite: %3 su %4</translation>
    </message>
    <message>
        <source>%1 a minute</source>
        <translation>%1 al minuto</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>ancora %1</translation>
    </message>
    <message>
        <source>at least %1 left</source>
        <translation>ancora almeno %1</translation>
    </message>
    <message>
        <source>Limit: %1</source>
        <translation>Limite: %1</translation>
    </message>
    <message>
        <source>The plan is incomplete: some entries failed.</source>
        <translation>Il piano è incompleto: alcune voci non sono riuscite.</translation>
    </message>
    <message>
        <source>The job is incomplete: some entries were skipped or failed.</source>
        <translation>L&apos;operazione è incompleta: alcune voci sono state saltate o non sono riuscite.</translation>
    </message>
    <message>
        <source>The file is incomplete: whatever made it was cut short, so entries are missing from it.</source>
        <translation>Il file è incompleto: la sua creazione è stata interrotta, quindi mancano delle voci.</translation>
    </message>
    <message>
        <source>Entries: %1. Requests, at most: %2. At today&apos;s budget that takes about %3.</source>
        <translation>Voci: %1. Richieste, al massimo: %2. Con il budget attuale, tempo stimato: %3.</translation>
    </message>
    <message>
        <source>Requests for each %1 entries, at most: %2. At today&apos;s budget those take about %3.</source>
        <translation>Richieste ogni %1 voci, al massimo: %2. Con il budget attuale, tempo stimato: %3.</translation>
    </message>
    <message>
        <source>%1 entries in a row failed. The last: %2</source>
        <translation>%1 voci di fila non sono riuscite. L&apos;ultima: %2</translation>
    </message>
    <message>
        <source>The allowance for %1</source>
        <translation>La quota per %1</translation>
    </message>
    <message>
        <source>Listing the keys</source>
        <translation>L&apos;elenco delle chiavi</translation>
    </message>
    <message>
        <source>How fast the service answers</source>
        <translation>La velocità di risposta del servizio</translation>
    </message>
    <message>
        <source>every store</source>
        <translation>tutti gli archivi</translation>
    </message>
    <message>
        <source>chosen keys of %1</source>
        <translation>chiavi scelte di %1</translation>
    </message>
    <message>
        <source>Export %1, as of %2, to %3</source>
        <translation>Esporta %1, al %2, in %3</translation>
    </message>
    <message>
        <source>Export %1 to %2</source>
        <translation>Esporta %1 in %2</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importa %1</translation>
    </message>
    <message>
        <source>Import %1 into %2</source>
        <translation>Importa %1 in %2</translation>
    </message>
    <message>
        <source>Edit %1: %2</source>
        <translation>Modifica %1: %2</translation>
    </message>
    <message>
        <source>Roll back %1 to %2</source>
        <translation>Ripristina %1 al %2</translation>
    </message>
    <message>
        <source>Delete the entries of %1</source>
        <translation>Elimina le voci di %1</translation>
    </message>
    <message>
        <source>Undelete the entries of %1</source>
        <translation>Recupera le voci di %1</translation>
    </message>
    <message>
        <source>Copy %1 from universe %2 to %3</source>
        <translation>Copia %1 dall&apos;universo %2 in %3</translation>
    </message>
    <message>
        <source>Copy %1 to %2</source>
        <translation>Copia %1 in %2</translation>
    </message>
    <message>
        <source>Undo job %1</source>
        <translation>Annulla l&apos;operazione %1</translation>
    </message>
    <message>
        <source>this string is not valid UTF-8</source>
        <translation>questa stringa non è UTF-8 valido</translation>
    </message>
    <message>
        <source>a tab or control character in a string must be escaped</source>
        <translation>una tabulazione o un carattere di controllo in una stringa richiede l&apos;escape</translation>
    </message>
    <message>
        <source>%1 is a lone surrogate, half of a character</source>
        <translation>%1 è un surrogato isolato, metà di un carattere</translation>
    </message>
    <message>
        <source>this is no escape; write \\ for a backslash</source>
        <translation>questo non è un escape; scrivi \\ per una barra rovesciata</translation>
    </message>
    <message>
        <source>this string has no closing quote</source>
        <translation>a questa stringa mancano le virgolette di chiusura</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>JSON non ammette commenti</translation>
    </message>
    <message>
        <source>strings and names need straight double quotes</source>
        <translation>stringhe e nomi richiedono virgolette doppie dritte</translation>
    </message>
    <message>
        <source>this is one comma too many</source>
        <translation>c&apos;è una virgola di troppo</translation>
    </message>
    <message>
        <source>a member&apos;s name must be in double quotes</source>
        <translation>il nome di un membro va tra virgolette doppie</translation>
    </message>
    <message>
        <source>this is not a JSON number</source>
        <translation>questo non è un numero JSON</translation>
    </message>
    <message>
        <source>the only bare words are true, false and null; text needs double quotes</source>
        <translation>le sole parole senza virgolette sono true, false e null; il testo richiede virgolette doppie</translation>
    </message>
    <message>
        <source>a value is expected, not %1</source>
        <translation>è atteso un valore, non %1</translation>
    </message>
    <message>
        <source>there is no value</source>
        <translation>non c&apos;è alcun valore</translation>
    </message>
    <message>
        <source>the text ends before the closing “%1”</source>
        <translation>il testo finisce prima della “%1” di chiusura</translation>
    </message>
    <message>
        <source>a trailing comma is not allowed before “%1”</source>
        <translation>non è ammessa una virgola finale prima di “%1”</translation>
    </message>
    <message>
        <source>this is not a JSON number; one with leading zeros needs double quotes</source>
        <translation>questo non è un numero JSON; con zeri iniziali servono le virgolette doppie</translation>
    </message>
    <message>
        <source>there is more text after the value</source>
        <translation>c&apos;è altro testo dopo il valore</translation>
    </message>
    <message>
        <source>a colon is expected after the name</source>
        <translation>sono attesi i due punti dopo il nome</translation>
    </message>
    <message>
        <source>a comma or “%1” is expected before %2</source>
        <translation>è attesa una virgola o “%1” prima di %2</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3.</source>
        <translation>Riga %1, colonna %2: %3.</translation>
    </message>
    <message>
        <source>The nesting would be deeper than %1 levels.</source>
        <translation>L&apos;annidamento supererebbe %1 livelli.</translation>
    </message>
    <message>
        <source>There is nothing at %1.</source>
        <translation>Non c&apos;è nulla in %1.</translation>
    </message>
    <message>
        <source>The whole value cannot be removed. Delete the entry instead.</source>
        <translation>Non si può rimuovere l&apos;intero valore. Elimina invece la voce.</translation>
    </message>
    <message>
        <source>%1 is not a number: it holds %2.</source>
        <translation>%1 non è un numero: contiene %2.</translation>
    </message>
    <message>
        <source>The sum at %1 has too many digits.</source>
        <translation>La somma in %1 ha troppe cifre.</translation>
    </message>
    <message>
        <source>%1 is no longer the same kind of value.</source>
        <translation>%1 non è più lo stesso tipo di valore.</translation>
    </message>
    <message>
        <source>the nesting is deeper than %1 levels</source>
        <translation>l&apos;annidamento supera %1 livelli</translation>
    </message>
    <message>
        <source>there are more than %1 values</source>
        <translation>ci sono più di %1 valori</translation>
    </message>
    <message>
        <source>duplicate name %1 in one object</source>
        <translation>nome %1 duplicato nello stesso oggetto</translation>
    </message>
    <message>
        <source>“%1” is not a path. A path starts with a slash, as in /Data/Coins.</source>
        <translation>“%1” non è un percorso. Un percorso inizia con una barra, come /Data/Coins.</translation>
    </message>
    <message>
        <source>“%1” is not a path. In a name, write ~0 for ~ and ~1 for /.</source>
        <translation>“%1” non è un percorso. In un nome, scrivi ~0 per ~ e ~1 per /.</translation>
    </message>
    <message>
        <source>(whole value)</source>
        <translation>(intero valore)</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>boolean</source>
        <translation>booleano</translation>
    </message>
    <message>
        <source>number</source>
        <translation>numero</translation>
    </message>
    <message>
        <source>string</source>
        <translation>stringa</translation>
    </message>
    <message>
        <source>array</source>
        <translation>array</translation>
    </message>
    <message>
        <source>object</source>
        <translation>oggetto</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>voce</translation>
    </message>
    <message>
        <source>entry, if there is one</source>
        <translation>voce, se esiste</translation>
    </message>
    <message>
        <source>store, if there is one</source>
        <translation>archivio, se esiste</translation>
    </message>
    <message>
        <source>everything about this player</source>
        <translation>tutto su questo giocatore</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>fissata</translation>
    </message>
    <message>
        <source>recent</source>
        <translation>recente</translation>
    </message>
    <message>
        <source>store</source>
        <translation>archivio</translation>
    </message>
    <message>
        <source>ordered store</source>
        <translation>archivio ordinato</translation>
    </message>
    <message>
        <source>This object has a member called “%1” already.</source>
        <translation>Questo oggetto ha già un membro chiamato “%1”.</translation>
    </message>
    <message>
        <source>This connection is read-only. Nothing was sent.</source>
        <translation>Questa connessione è in sola lettura. Non è stato inviato nulla.</translation>
    </message>
    <message>
        <source>A base URL must be https, or http on loopback, since the key travels with every request.</source>
        <translation>Un URL di base deve essere https, o http su loopback, perché la chiave viaggia con ogni richiesta.</translation>
    </message>
    <message>
        <source>A base URL cannot have a query, a fragment or a user name.</source>
        <translation>Un URL di base non può avere query, frammento o nome utente.</translation>
    </message>
    <message>
        <source>The API key is empty.</source>
        <translation>La chiave API è vuota.</translation>
    </message>
    <message>
        <source>The API key holds a space, a line break or another character that no key has. Copy it again.</source>
        <translation>La chiave API contiene uno spazio, un a capo o un altro carattere non ammesso. Copiala di nuovo.</translation>
    </message>
    <message>
        <source>The store %1 was not found.</source>
        <translation>L&apos;archivio %1 non è stato trovato.</translation>
    </message>
    <message>
        <source>The universe was not found.</source>
        <translation>L&apos;universo non è stato trovato.</translation>
    </message>
    <message>
        <source>Roblox did not accept the API key. Check that it is whole, enabled, not expired, and allowed from this IP address.</source>
        <translation>Roblox non ha accettato la chiave API. Controlla che sia completa, attiva, non scaduta e consentita da questo indirizzo IP.</translation>
    </message>
    <message>
        <source>The API key lacks the permission %1 for this universe. Add it on the Creator Dashboard.</source>
        <translation>Alla chiave API manca il permesso %1 per questo universo. Aggiungilo nella Creator Dashboard.</translation>
    </message>
    <message>
        <source>The request did not reach the data store service (HTTP 404), so this says nothing about whether the data exists.</source>
        <translation>La richiesta non ha raggiunto il servizio degli archivi dati (HTTP 404), quindi non si può dire se i dati esistano.</translation>
    </message>
    <message>
        <source>%1 has changed since it was read.</source>
        <translation>La voce %1 è cambiata dopo la lettura.</translation>
    </message>
    <message>
        <source>Roblox is throttling these requests. Try again in a minute, or lower the share.</source>
        <translation>Roblox sta limitando queste richieste. Riprova tra un minuto o riduci la percentuale.</translation>
    </message>
    <message>
        <source>The service gave up on the request (HTTP %1).</source>
        <translation>Il servizio ha abbandonato la richiesta (HTTP %1).</translation>
    </message>
    <message>
        <source>The service failed (HTTP %1). Try again shortly.</source>
        <translation>Errore del servizio (HTTP %1). Riprova tra poco.</translation>
    </message>
    <message>
        <source>The service answered with a redirect (HTTP %1), which is never followed.</source>
        <translation>Il servizio ha risposto con un reindirizzamento (HTTP %1), che non viene mai seguito.</translation>
    </message>
    <message>
        <source>The service refused the request (HTTP %1).</source>
        <translation>Il servizio ha rifiutato la richiesta (HTTP %1).</translation>
    </message>
    <message>
        <source>The reply is not what Roblox sends. A proxy or a sign-in page may be in the way.</source>
        <translation>La risposta non è quella che invia Roblox. Potrebbe interferire un proxy o una pagina di accesso.</translation>
    </message>
    <message>
        <source>It said: %1</source>
        <translation>Messaggio: %1</translation>
    </message>
    <message>
        <source>No secure connection to %1: %2. Nothing was sent.</source>
        <translation>Nessuna connessione sicura a %1: %2. Non è stato inviato nulla.</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2. Nothing was sent.</source>
        <translation>Impossibile raggiungere %1: %2. Non è stato inviato nulla.</translation>
    </message>
    <message>
        <source>The connection to %1 dropped before the answer was complete.</source>
        <translation>La connessione a %1 è caduta prima che la risposta fosse completa.</translation>
    </message>
    <message>
        <source>The names “.” and “..” cannot be sent to this endpoint.</source>
        <translation>I nomi “.” e “..” non si possono inviare a questo endpoint.</translation>
    </message>
    <message>
        <source>The service did not answer within %1.</source>
        <translation>Il servizio non ha risposto entro %1.</translation>
    </message>
    <message>
        <source>The reply is larger than %1.</source>
        <translation>La risposta supera %1.</translation>
    </message>
    <message>
        <source>On its way</source>
        <translation>In viaggio</translation>
    </message>
    <message>
        <source>This minute&apos;s allowance is spent</source>
        <translation>La quota di questo minuto è esaurita</translation>
    </message>
    <message>
        <source>Keeping an even pace</source>
        <translation>Per tenere un ritmo costante</translation>
    </message>
    <message>
        <source>Roblox asked us to wait</source>
        <translation>Roblox ha chiesto di attendere</translation>
    </message>
    <message>
        <source>This key&apos;s bytes for the minute are spent</source>
        <translation>I byte al minuto di questa chiave sono esauriti</translation>
    </message>
    <message>
        <source>Roblox is throttling this key</source>
        <translation>Roblox sta limitando questa chiave</translation>
    </message>
    <message>
        <source>Roblox is throttling this store</source>
        <translation>Roblox sta limitando questo archivio</translation>
    </message>
    <message>
        <source>The API key owner&apos;s quota is spent</source>
        <translation>La quota del proprietario della chiave API è esaurita</translation>
    </message>
    <message>
        <source>The v1 API&apos;s limit is reached</source>
        <translation>Raggiunto il limite dell&apos;API v1</translation>
    </message>
    <message>
        <source>Behind an earlier write to this key</source>
        <translation>Dopo un&apos;altra scrittura di questa chiave</translation>
    </message>
    <message>
        <source>Pausing before another attempt</source>
        <translation>Pausa prima di un altro tentativo</translation>
    </message>
    <message>
        <source>The network is down</source>
        <translation>Rete non disponibile</translation>
    </message>
    <message>
        <source>Waiting for a free connection</source>
        <translation>In attesa di una connessione libera</translation>
    </message>
    <message>
        <source>It is still there.</source>
        <translation>C&apos;è ancora.</translation>
    </message>
    <message>
        <source>There is no such store. Check the template; letter case counts.</source>
        <translation>Questo archivio non esiste. Controlla il modello; le maiuscole contano.</translation>
    </message>
    <message>
        <source>There are no templates to say where a player&apos;s data lives.</source>
        <translation>Non ci sono modelli che indichino dove sono i dati di un giocatore.</translation>
    </message>
    <message>
        <source>Roblox keeps deleted versions, and deleted stores, for 30 days.</source>
        <translation>Roblox conserva per 30 giorni le versioni e gli archivi eliminati.</translation>
    </message>
    <message>
        <source>Nothing there</source>
        <translation>Nessun dato</translation>
    </message>
    <message>
        <source>Will be deleted</source>
        <translation>Da eliminare</translation>
    </message>
    <message>
        <source>Deleted and verified</source>
        <translation>Eliminato e verificato</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>Non raggiunto</translation>
    </message>
    <message>
        <source>Erasing user %1 from universe %2. To delete: %3. Could not be read: %4.</source>
        <translation>Cancellazione dell&apos;utente %1 dall&apos;universo %2. Da eliminare: %3. Non leggibili: %4.</translation>
    </message>
    <message>
        <source>The erasure of user %1 from universe %2 is complete. Deleted: %3.</source>
        <translation>La cancellazione dell&apos;utente %1 dall&apos;universo %2 è completa. Eliminati: %3.</translation>
    </message>
    <message>
        <source>The erasure of user %1 from universe %2 is incomplete: run it again. Deleted: %3.</source>
        <translation>La cancellazione dell&apos;utente %1 dall&apos;universo %2 è incompleta: eseguila di nuovo. Eliminati: %3.</translation>
    </message>
    <message>
        <source>This machine could not be purged: %1</source>
        <translation>Impossibile ripulire questo computer: %1</translation>
    </message>
    <message>
        <source>This machine&apos;s journal, drafts, waiting edits and jobs no longer hold the values.</source>
        <translation>Registro, bozze, modifiche in attesa e operazioni di questo computer non contengono più i valori.</translation>
    </message>
    <message>
        <source>These files and copies are left alone, and may hold the data:</source>
        <translation>Questi file e copie non vengono toccati e potrebbero contenere i dati:</translation>
    </message>
    <message>
        <source>“%1” could be one id or several. Leave the commas out, or put a space after each.</source>
        <translation>“%1” può essere un solo ID o più di uno. Togli le virgole o metti uno spazio dopo ciascuna.</translation>
    </message>
    <message>
        <source>“%1” is not an id. Paste Roblox&apos;s message whole, or give ids; names change hands.</source>
        <translation>“%1” non è un ID. Incolla l&apos;intero messaggio di Roblox o indica gli ID; i nomi cambiano proprietario.</translation>
    </message>
    <message>
        <source>It is unclear whether “%1” is a user id. Give the ids alone, with commas between them.</source>
        <translation>Non è chiaro se “%1” sia un ID utente. Indica solo gli ID, separati da virgole.</translation>
    </message>
    <message>
        <source>There is no user id. Paste Roblox&apos;s message whole, or give ids.</source>
        <translation>Non c&apos;è alcun ID utente. Incolla l&apos;intero messaggio di Roblox o indica gli ID.</translation>
    </message>
    <message>
        <source>An erasure request can be at most %1 characters long.</source>
        <translation>Una richiesta di cancellazione può avere al massimo %1 caratteri.</translation>
    </message>
    <message>
        <source>This is a SampleNotification: a test that carries the tester&apos;s own id. Nobody is erased for it.</source>
        <translation>Questa è una SampleNotification: una prova che contiene l&apos;ID di chi l&apos;ha inviata. Nessuno viene cancellato.</translation>
    </message>
    <message>
        <source>The event is “%1”, and not RightToErasureRequest.</source>
        <translation>L&apos;evento è “%1”, non RightToErasureRequest.</translation>
    </message>
    <message>
        <source>It is unclear which games go with which users. Paste one request at a time.</source>
        <translation>Non è chiaro quali giochi corrispondano a quali utenti. Incolla una richiesta alla volta.</translation>
    </message>
    <message>
        <source>At most %1 players can be erased at once.</source>
        <translation>Si possono cancellare al massimo %1 giocatori alla volta.</translation>
    </message>
    <message>
        <source>The request also names other games, which each need an erasure of their own: %1.</source>
        <translation>La richiesta indica anche altri giochi, ognuno dei quali richiede una cancellazione a parte: %1.</translation>
    </message>
    <message>
        <source>It cannot be checked which game start place %1 belongs to. Try again, or give the user ids alone. %2</source>
        <translation>Impossibile verificare a quale gioco appartenga il luogo iniziale %1. Riprova o indica solo gli ID utente. %2</translation>
    </message>
    <message>
        <source>start place %1, in universe %2</source>
        <translation>luogo iniziale %1, nell&apos;universo %2</translation>
    </message>
    <message>
        <source>start place %1, which Roblox does not know</source>
        <translation>luogo iniziale %1, sconosciuto a Roblox</translation>
    </message>
    <message>
        <source>The request for user %1 is for another game: %2. This connection is universe %3.</source>
        <translation>La richiesta per l&apos;utente %1 riguarda un altro gioco: %2. Questa connessione è l&apos;universo %3.</translation>
    </message>
    <message>
        <source>%1 could not be read, so nothing was copied. %2</source>
        <translation>Impossibile leggere %1, quindi non è stato copiato nulla. %2</translation>
    </message>
    <message>
        <source>The copy stopped after %1 of %2 entries. %3</source>
        <translation>La copia si è fermata dopo %1 voci su %2. %3</translation>
    </message>
    <message>
        <source>It has neither a key_template nor a data_store_template.</source>
        <translation>Non ha né key_template né data_store_template.</translation>
    </message>
    <message>
        <source>“%1” is not understood. It takes these strings: %2.</source>
        <translation>“%1” non è riconosciuto. Accetta queste stringhe: %2.</translation>
    </message>
    <message>
        <source>Its data_store_type must be STANDARD or ORDERED.</source>
        <translation>Il suo data_store_type deve essere STANDARD o ORDERED.</translation>
    </message>
    <message>
        <source>A template needs a store&apos;s name and, unless it is for a whole store, a key.</source>
        <translation>Un modello richiede il nome di un archivio e, se non vale per l&apos;intero archivio, una chiave.</translation>
    </message>
    <message>
        <source>“%1” must spell {UserId} with exactly these capitals.</source>
        <translation>In “%1”, {UserId} va scritto esattamente con queste maiuscole.</translation>
    </message>
    <message>
        <source>“%1” has no {UserId}, so it would name the same data for every player.</source>
        <translation>“%1” non contiene {UserId}, quindi indicherebbe gli stessi dati per ogni giocatore.</translation>
    </message>
    <message>
        <source>There is no list called user_data_templates.</source>
        <translation>Non c&apos;è un elenco chiamato user_data_templates.</translation>
    </message>
    <message>
        <source>There can be at most %1 templates.</source>
        <translation>Possono esserci al massimo %1 modelli.</translation>
    </message>
    <message>
        <source>Template %1: %2</source>
        <translation>Modello %1: %2</translation>
    </message>
    <message>
        <source>“%1” is not a user name, a user id or the address of a profile.</source>
        <translation>“%1” non è un nome utente, un ID utente o l&apos;indirizzo di un profilo.</translation>
    </message>
    <message>
        <source>The sandbox cannot listen on port %1: %2.</source>
        <translation>La sandbox non può ascoltare sulla porta %1: %2.</translation>
    </message>
    <message>
        <source>Nobody is online (the smallest budget)</source>
        <translation>Nessuno è online (budget minimo)</translation>
    </message>
    <message>
        <source>The game takes 95% of the budget</source>
        <translation>Il gioco usa il 95% del budget</translation>
    </message>
    <message>
        <source>Every request takes 100 ms</source>
        <translation>Ogni richiesta dura 100 ms</translation>
    </message>
    <message>
        <source>Each store allows 30 requests a minute</source>
        <translation>Ogni archivio consente 30 richieste al minuto</translation>
    </message>
    <message>
        <source>The key&apos;s owner has 20 requests a minute</source>
        <translation>Il proprietario della chiave ha 20 richieste al minuto</translation>
    </message>
    <message>
        <source>429 with retry-after</source>
        <translation>429 con retry-after</translation>
    </message>
    <message>
        <source>429 without retry-after</source>
        <translation>429 senza retry-after</translation>
    </message>
    <message>
        <source>503 before a write lands</source>
        <translation>503 prima che la scrittura avvenga</translation>
    </message>
    <message>
        <source>500 after a write lands</source>
        <translation>500 a scrittura avvenuta</translation>
    </message>
    <message>
        <source>Slow answers</source>
        <translation>Risposte lente</translation>
    </message>
    <message>
        <source>No answer at all</source>
        <translation>Nessuna risposta</translation>
    </message>
    <message>
        <source>Connection drops before a write lands</source>
        <translation>La connessione cade prima che la scrittura avvenga</translation>
    </message>
    <message>
        <source>Connection drops after a write lands</source>
        <translation>La connessione cade a scrittura avvenuta</translation>
    </message>
    <message>
        <source>Connection drops, and the write lands later</source>
        <translation>La connessione cade e la scrittura avviene dopo</translation>
    </message>
    <message>
        <source>A proxy answers 200 with HTML</source>
        <translation>Un proxy risponde 200 con HTML</translation>
    </message>
    <message>
        <source>Throttling is described, not named</source>
        <translation>La limitazione è descritta, senza nome</translation>
    </message>
    <message>
        <source>v1 spends the experience&apos;s budget</source>
        <translation>v1 consuma il budget dell&apos;esperienza</translation>
    </message>
    <message>
        <source>A value&apos;s size counts spaces</source>
        <translation>La dimensione di un valore include gli spazi</translation>
    </message>
    <message>
        <source>Filters understand backslashes</source>
        <translation>I filtri riconoscono le barre rovesciate</translation>
    </message>
    <message>
        <source>Names with a slash get the gateway&apos;s 404</source>
        <translation>I nomi con una barra ricevono il 404 del gateway</translation>
    </message>
    <message>
        <source>A deleted key reads as 200 DELETED</source>
        <translation>Una chiave eliminata risponde 200 DELETED</translation>
    </message>
    <message>
        <source>A deleted key refuses a create</source>
        <translation>Una chiave eliminata rifiuta la creazione</translation>
    </message>
    <message>
        <source>v2 clamps numbers to ±2^53</source>
        <translation>v2 limita i numeri a ±2^53</translation>
    </message>
    <message>
        <source>A stale etag gets 412, not 409</source>
        <translation>Un etag obsoleto riceve 412, non 409</translation>
    </message>
    <message>
        <source>Write a buffer&apos;s bytes as pairs of hex digits, as in 00 1f ff.</source>
        <translation>Scrivi i byte di un buffer come coppie di cifre esadecimali, ad esempio 00 1f ff.</translation>
    </message>
    <message>
        <source>tagged number</source>
        <translation>numero con tag</translation>
    </message>
    <message>
        <source>JSON in a string</source>
        <translation>JSON in una stringa</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>text</source>
        <translation>testo</translation>
    </message>
    <message>
        <source>hex</source>
        <translation>hex</translation>
    </message>
    <message>
        <source>buffer, as %1</source>
        <translation>buffer, come %1</translation>
    </message>
    <message>
        <source>zstd buffer, as %1</source>
        <translation>buffer zstd, come %1</translation>
    </message>
    <message>
        <source>Write inf, -inf, nan or a number.</source>
        <translation>Scrivi inf, -inf, nan o un numero.</translation>
    </message>
    <message>
        <source>This would break the %1 envelope: the game needs %2, and would reset or misread the save. The player&apos;s own data belongs under %3.</source>
        <translation>Così si danneggerebbe l&apos;involucro %1: il gioco richiede %2 e azzererebbe o leggerebbe male il salvataggio. I dati del giocatore vanno sotto %3.</translation>
    </message>
    <message>
        <source>%1 is part of the session lock and cannot be edited. Release is the one action that changes a lock.</source>
        <translation>%1 fa parte del blocco di sessione e non si può modificare. Il rilascio è l&apos;unica azione che cambia un blocco.</translation>
    </message>
    <message>
        <source>The value takes %1 of %2. Past that, every save fails.</source>
        <translation>Il valore occupa %1 su %2. Oltre il limite, ogni salvataggio fallisce.</translation>
    </message>
    <message>
        <source>The value takes %1 of %2.</source>
        <translation>Il valore occupa %1 su %2.</translation>
    </message>
    <message>
        <source>Its largest part is %1, at %2.</source>
        <translation>La parte più grande è %1, con %2.</translation>
    </message>
    <message>
        <source>It can be released.</source>
        <translation>Si può rilasciare.</translation>
    </message>
    <message>
        <source>The %1 envelope is broken: %2 is missing or of the wrong type.</source>
        <translation>L&apos;involucro %1 è danneggiato: %2 manca o è del tipo sbagliato.</translation>
    </message>
    <message>
        <source>The %1 envelope is whole.</source>
        <translation>L&apos;involucro %1 è integro.</translation>
    </message>
    <message>
        <source>Presence cannot be seen</source>
        <translation>Presenza non rilevabile</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>Online</translation>
    </message>
    <message>
        <source>Dead lock</source>
        <translation>Blocco scaduto</translation>
    </message>
    <message>
        <source>This value has no session lock that Storekeeper knows. A player who is online may save over an edit.</source>
        <translation>Questo valore non ha un blocco di sessione noto a Storekeeper. Un giocatore online potrebbe sovrascrivere una modifica.</translation>
    </message>
    <message>
        <source>%1 keeps no lock in the entry. A player who is online may save over an edit.</source>
        <translation>%1 non tiene blocchi nella voce. Un giocatore online potrebbe sovrascrivere una modifica.</translation>
    </message>
    <message>
        <source>No game server holds this %1 save.</source>
        <translation>Nessun server di gioco detiene questo salvataggio %1.</translation>
    </message>
    <message>
        <source>A game server renewed its %1 lock %2 ago, and will save over any edit.</source>
        <translation>Un server di gioco ha rinnovato il blocco %1 %2 fa e sovrascriverà ogni modifica.</translation>
    </message>
    <message>
        <source>Its %1 lock was last renewed %2 ago and lasts %3, so that server is gone.</source>
        <translation>Il blocco %1 è stato rinnovato l&apos;ultima volta %2 fa e dura %3, quindi quel server non c&apos;è più.</translation>
    </message>
    <message>
        <source>That revision holds no player data at %1.</source>
        <translation>Quella revisione non contiene dati del giocatore in %1.</translation>
    </message>
    <message>
        <source>Neither revision has anything at %1.</source>
        <translation>Nessuna delle due revisioni contiene qualcosa in %1.</translation>
    </message>
    <message>
        <source>The entry is deleted, so it can only be restored whole.</source>
        <translation>La voce è eliminata, quindi si può ripristinare solo per intero.</translation>
    </message>
    <message>
        <source>%1 is always kept: it is part of the session lock or the message queue, or this store&apos;s settings say so.</source>
        <translation>%1 viene sempre mantenuto: fa parte del blocco di sessione o della coda dei messaggi, o lo prevedono le impostazioni dell&apos;archivio.</translation>
    </message>
    <message>
        <source>The two revisions differ in %1, so their parts cannot be mixed. Roll back everything, or edit by hand.</source>
        <translation>Le due revisioni differiscono in %1, quindi non se ne possono combinare le parti. Ripristina tutto o modifica a mano.</translation>
    </message>
    <message>
        <source>Give a value to compare %1 with.</source>
        <translation>Indica un valore con cui confrontare %1.</translation>
    </message>
    <message>
        <source>Roblox allows 500 MB + 1 MB × %1 lifetime users = %2. It does not say how it compresses, so these sizes, from zstd, are estimates.</source>
        <translation>Roblox consente 500 MB + 1 MB × %1 utenti totali = %2. Non dichiara come comprime, quindi queste dimensioni, ottenute con zstd, sono stime.</translation>
    </message>
    <message>
        <source>%1 cannot be searched. Export to a .sqlite file for that.</source>
        <translation>Impossibile cercare in %1. Per farlo, esporta in un file .sqlite.</translation>
    </message>
    <message>
        <source>%1 is an unfinished export, so this answer is incomplete.</source>
        <translation>%1 è un&apos;esportazione non terminata, quindi questa risposta è incompleta.</translation>
    </message>
    <message>
        <source>These entries have more than %1 paths. Survey fewer of them.</source>
        <translation>Queste voci hanno più di %1 percorsi. Analizzane di meno.</translation>
    </message>
    <message>
        <source>Sample game</source>
        <translation>Gioco di esempio</translation>
    </message>
    <message>
        <source>Universe %1</source>
        <translation>Universo %1</translation>
    </message>
    <message>
        <source>Sample test universe</source>
        <translation>Universo di prova di esempio</translation>
    </message>
    <message>
        <source>No saved connection is called “%1”.</source>
        <translation>Nessuna connessione salvata si chiama “%1”.</translation>
    </message>
    <message>
        <source>The connection to copy from has been removed.</source>
        <translation>La connessione da cui copiare è stata rimossa.</translation>
    </message>
    <message>
        <source>The key of “%1” was saved for another origin, and is never sent to %2.</source>
        <translation>La chiave di “%1” è stata salvata per un&apos;altra origine e non viene mai inviata a %2.</translation>
    </message>
    <message>
        <source>--universe needs the API key in the environment variable %1.</source>
        <translation>--universe richiede la chiave API nella variabile d&apos;ambiente %1.</translation>
    </message>
    <message>
        <source>%1, capped at %2</source>
        <translation>%1, con tetto a %2</translation>
    </message>
    <message>
        <source>The experience, in requests a minute (standard and ordered stores each have these)</source>
        <translation>L&apos;esperienza, in richieste al minuto (separatamente per archivi standard e ordinati)</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formula</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limite</translation>
    </message>
    <message>
        <source>Our allowance</source>
        <translation>Nostra quota</translation>
    </message>
    <message>
        <source>One game server, by default, in requests a minute</source>
        <translation>Un server di gioco, valori predefiniti, in richieste al minuto</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Dimensioni</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Cosa</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Spazio</translation>
    </message>
    <message>
        <source>500 MB + 1 MB × %1</source>
        <translation>500 MB + 1 MB × %1</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>One value</source>
        <translation>Un valore</translation>
    </message>
    <message>
        <source>One key, read a minute</source>
        <translation>Una chiave, lettura al minuto</translation>
    </message>
    <message>
        <source>One key, written a minute</source>
        <translation>Una chiave, scrittura al minuto</translation>
    </message>
    <message>
        <source>--rate takes read, write, list or remove and a number a minute, as in --rate write=60.</source>
        <translation>--rate accetta read, write, list o remove e un numero al minuto, come --rate write=60.</translation>
    </message>
    <message>
        <source>%1 must be a whole number, %2 or more.</source>
        <translation>%1 deve essere un numero intero, almeno %2.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation>%1 deve essere un numero intero da %2 a %3.</translation>
    </message>
    <message>
        <source>Use the built-in sample game.</source>
        <translation>Usa il gioco di esempio integrato.</translation>
    </message>
    <message>
        <source>Use a saved connection; its key is in the keychain.</source>
        <translation>Usa una connessione salvata; la sua chiave è nel portachiavi.</translation>
    </message>
    <message>
        <source>Use a universe, with the key in STOREKEEPER_API_KEY.</source>
        <translation>Usa un universo, con la chiave in STOREKEEPER_API_KEY.</translation>
    </message>
    <message>
        <source>Stand-in for every Roblox host: https, or http on loopback.</source>
        <translation>Sostituto di ogni host Roblox: https, o http su loopback.</translation>
    </message>
    <message>
        <source>Players online, for the budget. Default: looked up, else 0.</source>
        <translation>Giocatori online, per il budget. Predefinito: rilevati, altrimenti 0.</translation>
    </message>
    <message>
        <source>How much of the game&apos;s budget this machine may use. Default: 50.</source>
        <translation>Quanta parte del budget del gioco può usare questo computer. Predefinito: 50.</translation>
    </message>
    <message>
        <source>At most N a minute for read, write, list or remove.</source>
        <translation>Al massimo N al minuto per read, write, list o remove.</translation>
    </message>
    <message>
        <source>Refuse every change.</source>
        <translation>Rifiuta ogni modifica.</translation>
    </message>
    <message>
        <source>Where settings, the journal and the sandbox are kept.</source>
        <translation>Dove sono conservati impostazioni, registro e sandbox.</translation>
    </message>
    <message>
        <source>en, fr or it. Default: the setting, else the system&apos;s.</source>
        <translation>en, fr o it. Predefinita: quella impostata, altrimenti quella di sistema.</translation>
    </message>
    <message>
        <source>--language takes one of: en, fr, it.</source>
        <translation>--language accetta uno tra: en, fr, it.</translation>
    </message>
    <message>
        <source>--connection names its own universe, so it cannot go with --universe or --sandbox.</source>
        <translation>--connection indica già un universo, quindi non si può usare con --universe o --sandbox.</translation>
    </message>
    <message>
        <source>--sandbox cannot go with --base-url.</source>
        <translation>--sandbox non si può usare con --base-url.</translation>
    </message>
    <message>
        <source>--base-url is empty. Leave it out to reach Roblox.</source>
        <translation>--base-url è vuoto. Omettilo per raggiungere Roblox.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>Impossibile usare %1: %2.</translation>
    </message>
    <message>
        <source>SQL: %1.</source>
        <translation>SQL: %1.</translation>
    </message>
    <message>
        <source>it was not made by Storekeeper</source>
        <translation>non è stato creato da Storekeeper</translation>
    </message>
    <message>
        <source>it was made by a newer Storekeeper</source>
        <translation>è stato creato da una versione più recente di Storekeeper</translation>
    </message>
    <message>
        <source>Only a query that reads is allowed.</source>
        <translation>Sono ammesse solo query di lettura.</translation>
    </message>
    <message>
        <source>Give exactly one SQL statement.</source>
        <translation>Indica una sola istruzione SQL.</translation>
    </message>
    <message>
        <source>User %1 has been erased, so their old data cannot go to %2.</source>
        <translation>L&apos;utente %1 è stato cancellato, quindi i suoi vecchi dati non possono andare in %2.</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Da fare</translation>
    </message>
    <message>
        <source>Will change</source>
        <translation>Da modificare</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Invariata</translation>
    </message>
    <message>
        <source>Not there</source>
        <translation>Assente</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Non trovata</translation>
    </message>
    <message>
        <source>Without the path</source>
        <translation>Senza il percorso</translation>
    </message>
    <message>
        <source>Created since</source>
        <translation>Creata dopo</translation>
    </message>
    <message>
        <source>Without history</source>
        <translation>Senza cronologia</translation>
    </message>
    <message>
        <source>Not overwritten</source>
        <translation>Non sovrascritta</translation>
    </message>
    <message>
        <source>Erased player</source>
        <translation>Giocatore cancellato</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloccata</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Conflitto</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Non riuscita</translation>
    </message>
    <message>
        <source>Outcome unknown</source>
        <translation>Esito sconosciuto</translation>
    </message>
    <message>
        <source>This universe&apos;s journal has no change %1.</source>
        <translation>Il registro di questo universo non contiene la modifica %1.</translation>
    </message>
    <message>
        <source>The system&apos;s keychain is not available (%1).</source>
        <translation>Il portachiavi di sistema non è disponibile (%1).</translation>
    </message>
    <message>
        <source>The keychain holds no API key for “%1”.</source>
        <translation>Il portachiavi non contiene una chiave API per “%1”.</translation>
    </message>
    <message>
        <source>Cannot write in %1. Is the disk full?</source>
        <translation>Impossibile scrivere in %1. Il disco è pieno?</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crea</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifica</translation>
    </message>
    <message>
        <source>Increment</source>
        <translation>Incrementa</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Undelete</source>
        <translation>Recupera</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>Ripristina</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Release lock</source>
        <translation>Rilascia blocco</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importa</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Cancella</translation>
    </message>
    <message>
        <source>Being sent</source>
        <translation>In invio</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Applicata</translation>
    </message>
    <message>
        <source>Found in place</source>
        <translation>Trovata applicata</translation>
    </message>
    <message>
        <source>Not applied</source>
        <translation>Non applicata</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Sconosciuto</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>In attesa</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Revocata</translation>
    </message>
    <message>
        <source>Another connection is called “%1”.</source>
        <translation>Un&apos;altra connessione si chiama “%1”.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>facoltativa</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Connessione</translation>
    </message>
    <message>
        <source>Delete the store %1</source>
        <translation>Elimina l&apos;archivio %1</translation>
    </message>
    <message>
        <source>Delete store</source>
        <translation>Elimina archivio</translation>
    </message>
    <message>
        <source>Type its name</source>
        <translation>Digita il suo nome</translation>
    </message>
    <message>
        <source>The game cannot use the store or any of its entries until it is undeleted, which is possible for 30 days.</source>
        <translation>Il gioco non potrà usare l&apos;archivio né le sue voci finché non viene recuperato, il che è possibile per 30 giorni.</translation>
    </message>
    <message>
        <source>That is not this store&apos;s name.</source>
        <translation>Non è il nome di questo archivio.</translation>
    </message>
    <message>
        <source>Undelete the store %1</source>
        <translation>Recupera l&apos;archivio %1</translation>
    </message>
    <message>
        <source>Undelete store</source>
        <translation>Recupera archivio</translation>
    </message>
    <message>
        <source>Take snapshot</source>
        <translation>Crea istantanea</translation>
    </message>
    <message>
        <source>Take today&apos;s snapshot of %1?</source>
        <translation>Creare l&apos;istantanea di oggi di %1?</translation>
    </message>
    <message>
        <source>The next write to each key then keeps the version before it, even within the hour. Roblox allows one snapshot each UTC day.</source>
        <translation>La prossima scrittura di ogni chiave conserverà la versione precedente, anche nella stessa ora. Roblox consente un&apos;istantanea per giorno UTC.</translation>
    </message>
    <message>
        <source>Add an ordered store</source>
        <translation>Aggiungi un archivio ordinato</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Aggiungi</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Roblox cannot list ordered stores. Give the name that the game passes to GetOrderedDataStore.</source>
        <translation>Roblox non può elencare gli archivi ordinati. Indica il nome che il gioco passa a GetOrderedDataStore.</translation>
    </message>
    <message>
        <source>Give the store&apos;s name.</source>
        <translation>Indica il nome dell&apos;archivio.</translation>
    </message>
    <message>
        <source>The time-out</source>
        <translation>La scadenza</translation>
    </message>
    <message>
        <source>Settings of %1</source>
        <translation>Impostazioni di %1</translation>
    </message>
    <message>
        <source>Lock time-out</source>
        <translation>Scadenza blocco</translation>
    </message>
    <message>
        <source>In seconds; empty for the save library&apos;s default</source>
        <translation>In secondi; vuoto per il valore della libreria di salvataggio</translation>
    </message>
    <message>
        <source>Always keep</source>
        <translation>Mantieni sempre</translation>
    </message>
    <message>
        <source>Save this connection first, so that the job can find it again.</source>
        <translation>Salva prima questa connessione, così l&apos;operazione potrà ritrovarla.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Esporta</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>Alla data</translation>
    </message>
    <message>
        <source>Now; or 3h ago, or 2027-01-02 14:30</source>
        <translation>Adesso; o 3h ago, o 2027-01-02 14:30</translation>
    </message>
    <message>
        <source>File</source>
        <translation>File</translation>
    </message>
    <message>
        <source>SQLite, which can be searched (*.sqlite);;JSON Lines (*.jsonl);;CSV (*.csv)</source>
        <translation>SQLite, che consente ricerche (*.sqlite);;JSON Lines (*.jsonl);;CSV (*.csv)</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>The whole value; or paths with commas between them</source>
        <translation>L&apos;intero valore, o percorsi separati da virgole</translation>
    </message>
    <message>
        <source>Import into %1</source>
        <translation>Importa in %1</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Pianifica</translation>
    </message>
    <message>
        <source>Exports and dumps (*.sqlite *.sqlite3 *.db *.jsonl);;All files (*)</source>
        <translation>Esportazioni e dump (*.sqlite *.sqlite3 *.db *.jsonl);;Tutti i file (*)</translation>
    </message>
    <message>
        <source>Into store</source>
        <translation>Nell&apos;archivio</translation>
    </message>
    <message>
        <source>The stores that the file names</source>
        <translation>Gli archivi indicati nel file</translation>
    </message>
    <message>
        <source>&amp;Overwrite entries that exist</source>
        <translation>&amp;Sovrascrivi le voci esistenti</translation>
    </message>
    <message>
        <source>A .sqlite or .jsonl export, or an OpenCloudTools dump. The whole file is checked first, and the plan writes nothing.</source>
        <translation>Un&apos;esportazione .sqlite o .jsonl, o un dump di OpenCloudTools. Prima viene controllato l&apos;intero file, e il piano non scrive nulla.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuova</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Sostituita</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Voce</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effetto</translation>
    </message>
    <message>
        <source>Entries to copy</source>
        <translation>Voci da copiare</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lettura…</translation>
    </message>
    <message>
        <source>Copy user %1 of %2 to user %3</source>
        <translation>Copia l&apos;utente %1 di %2 nell&apos;utente %3</translation>
    </message>
    <message>
        <source>Entries copied: %1. Each can be undone in Changes.</source>
        <translation>Voci copiate: %1. Ogni copia si può annullare in Modifiche.</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>Copia %1</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Rivedi…</translation>
    </message>
    <message>
        <source>The copy has the stored value, users and attributes, without any session lock or queued messages. A new user id in the key becomes its user.</source>
        <translation>La copia ha il valore salvato, gli utenti e gli attributi, senza blocco di sessione né messaggi in coda. Un nuovo ID utente nella chiave ne diventa l&apos;utente.</translation>
    </message>
    <message>
        <source>Copy everything of user %1</source>
        <translation>Copia tutti i dati dell&apos;utente %1</translation>
    </message>
    <message>
        <source>To user</source>
        <translation>All&apos;utente</translation>
    </message>
    <message>
        <source>A user name or id, such as your own</source>
        <translation>Un nome o ID utente, ad esempio il tuo</translation>
    </message>
    <message>
        <source>Compare %1 with</source>
        <translation>Confronta %1 con</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Confronta</translation>
    </message>
    <message>
        <source>Before:</source>
        <translation>Prima:</translation>
    </message>
    <message>
        <source>After:</source>
        <translation>Dopo:</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>whole store</source>
        <translation>intero archivio</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Destinazione</translation>
    </message>
    <message>
        <source>Destinations</source>
        <translation>Destinazioni</translation>
    </message>
    <message>
        <source>Go to anything</source>
        <translation>Vai ovunque</translation>
    </message>
    <message>
        <source>A player&apos;s name or id, a store, a key or a command</source>
        <translation>Nome o ID di un giocatore, archivio, chiave o comando</translation>
    </message>
    <message>
        <source>Review again</source>
        <translation>Rivedi di nuovo</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Invio…</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>Non c&apos;è nulla da modificare.</translation>
    </message>
    <message>
        <source>This will be applied when the player leaves. It waits in Changes, and survives a restart.</source>
        <translation>Verrà applicata quando il giocatore esce. Attende in Modifiche, anche dopo un riavvio.</translation>
    </message>
    <message>
        <source>Cancel it</source>
        <translation>Non applicarla</translation>
    </message>
    <message>
        <source>%1: written as change %2.</source>
        <translation>%1: scritto come modifica %2.</translation>
    </message>
    <message>
        <source>PRODUCTION</source>
        <translation>PRODUZIONE</translation>
    </message>
    <message>
        <source>READ-ONLY</source>
        <translation>SOLA LETTURA</translation>
    </message>
    <message>
        <source>SANDBOX</source>
        <translation>SANDBOX</translation>
    </message>
    <message>
        <source>Browse and edit Roblox data stores.</source>
        <translation>Esplora e modifica gli archivi dati di Roblox.</translation>
    </message>
    <message>
        <source>A code, a name, or a line pasted from a log</source>
        <translation>Un codice, un nome o una riga incollata da un log</translation>
    </message>
    <message>
        <source>Error reference</source>
        <translation>Guida agli errori</translation>
    </message>
    <message>
        <source>Players online</source>
        <translation>Giocatori online</translation>
    </message>
    <message>
        <source>On one server</source>
        <translation>Su un server</translation>
    </message>
    <message>
        <source>Lifetime users</source>
        <translation>Utenti totali</translation>
    </message>
    <message>
        <source>Limits calculator</source>
        <translation>Calcolo dei limiti</translation>
    </message>
    <message>
        <source>It looks like this player&apos;s, but no template covers it. Add one.</source>
        <translation>Sembra di questo giocatore, ma nessun modello la copre. Aggiungine uno.</translation>
    </message>
    <message>
        <source>No entry matches.</source>
        <translation>Nessuna voce corrisponde.</translation>
    </message>
    <message>
        <source>Choose a file to import.</source>
        <translation>Scegli un file da importare.</translation>
    </message>
    <message>
        <source>%1 exists already, and may be the only backup. Choose another name, or confirm replacing it (on the command line, with --overwrite).</source>
        <translation>%1 esiste già e potrebbe essere l&apos;unico backup. Scegli un altro nome o conferma la sostituzione (dalla riga di comando, con --overwrite).</translation>
    </message>
    <message>
        <source>Partly undone by %1</source>
        <translation>Annullata in parte da %1</translation>
    </message>
    <message>
        <source>Its type is %1. To give it another, change the type first.</source>
        <translation>Il suo tipo è %1. Per dargliene un altro, cambia prima il tipo.</translation>
    </message>
    <message>
        <source>A path must match in letter case, and starts at the root of the stored value. A survey lists the paths.</source>
        <translation>Un percorso distingue maiuscole e minuscole e parte dalla radice del valore memorizzato. Un&apos;analisi elenca i percorsi.</translation>
    </message>
    <message>
        <source>Set a path, or add a member. In a path, * is every item, and [Id:pet-7] is that one.</source>
        <translation>Imposta un percorso o aggiungi un membro. In un percorso, * indica ogni elemento e [Id:pet-7] quello specifico.</translation>
    </message>
    <message>
        <source>Only these keys or user ids: one a line, a spreadsheet&apos;s CSV, or JSON Lines.</source>
        <translation>Solo queste chiavi o ID utente: uno per riga, il CSV di un foglio di calcolo o JSON Lines.</translation>
    </message>
    <message>
        <source>Make the change again to the keys that an earlier job has made it to.</source>
        <translation>Ripeti la modifica sulle chiavi a cui un&apos;operazione precedente l&apos;ha già applicata.</translation>
    </message>
    <message>
        <source>Export stores, in every scope; by default all that are known.</source>
        <translation>Esporta archivi, in tutti gli ambiti; se omessi, tutti quelli noti.</translation>
    </message>
    <message>
        <source>Take only this store from the file. It can be repeated.</source>
        <translation>Prendi dal file solo questo archivio. Ripetibile.</translation>
    </message>
    <message>
        <source>Write an export&apos;s file without the entries that failed.</source>
        <translation>Scrivi il file di un&apos;esportazione senza le voci non riuscite.</translation>
    </message>
    <message>
        <source>Job %1 was: %2</source>
        <translation>L&apos;operazione %1 era: %2</translation>
    </message>
    <message>
        <source>Change %1 was: %2</source>
        <translation>La modifica %1 era: %2</translation>
    </message>
    <message>
        <source>Show or set a store&apos;s save library, lock and always-kept paths.</source>
        <translation>Mostra o imposta la libreria di salvataggio, il blocco e i percorsi sempre mantenuti di un archivio.</translation>
    </message>
    <message>
        <source>A path that rollbacks, imports and copies always keep.</source>
        <translation>Un percorso che ripristini, importazioni e copie mantengono sempre.</translation>
    </message>
    <message>
        <source>The save library, such as nevermore, or none.</source>
        <translation>La libreria di salvataggio, ad esempio nevermore, oppure none.</translation>
    </message>
    <message>
        <source>The Unix time at which that lock was last renewed.</source>
        <translation>L&apos;ora Unix dell&apos;ultimo rinnovo di quel blocco.</translation>
    </message>
    <message>
        <source>One of the arguments is an API key, shown here as [API key]. Put it in STOREKEEPER_API_KEY, or save a connection.</source>
        <translation>Uno degli argomenti è una chiave API, mostrata qui come [API key]. Mettila in STOREKEEPER_API_KEY o salva una connessione.</translation>
    </message>
    <message>
        <source>To have the file without what failed: resume %1 --skip-failed</source>
        <translation>Per avere il file senza le voci non riuscite: resume %1 --skip-failed</translation>
    </message>
    <message>
        <source>Pausing, once what is on its way has been answered…</source>
        <translation>Sospensione, appena le richieste in corso avranno ricevuto risposta…</translation>
    </message>
    <message>
        <source>It was interrupted.</source>
        <translation>L&apos;operazione è stata interrotta.</translation>
    </message>
    <message>
        <source>--skip-failed is for an export.</source>
        <translation>--skip-failed vale solo per un&apos;esportazione.</translation>
    </message>
    <message>
        <source>A test, such as &quot;/Data/Coins &gt; 1000 and /Data/Pets any (/Level &gt; 55)&quot;. It can be repeated.</source>
        <translation>Una condizione, come &quot;/Data/Coins &gt; 1000 and /Data/Pets any (/Level &gt; 55)&quot;. Ripetibile.</translation>
    </message>
    <message>
        <source>The listing broke off before its end. %1</source>
        <translation>L&apos;elenco si è interrotto prima della fine. %1</translation>
    </message>
    <message>
        <source>A number is too large for a game, whose numbers end near 1.8e308.</source>
        <translation>Un numero è troppo grande per un gioco, i cui numeri arrivano a circa 1.8e308.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Intendevi %1?</translation>
    </message>
    <message>
        <source>This sets the score. To add to it, increment it instead.</source>
        <translation>Così si imposta il punteggio. Per sommarvi un numero, incrementalo.</translation>
    </message>
    <message>
        <source>A move takes one value to one place. To move within each item, start both paths alike.</source>
        <translation>Uno spostamento porta un solo valore in un solo punto. Per spostare all&apos;interno di ogni elemento, inizia i due percorsi allo stesso modo.</translation>
    </message>
    <message>
        <source>Its program ended first; settled later by reading.</source>
        <translation>Il suo programma è terminato prima; esito stabilito in seguito con una lettura.</translation>
    </message>
    <message>
        <source>This looks like a DataStore2 save, and only its ordered store says which one the game loads, so nothing was written. If it is not one, set the store&apos;s library to none. %1</source>
        <translation>Sembra un salvataggio DataStore2, e solo il suo archivio ordinato indica quale viene caricato dal gioco, quindi non è stato scritto nulla. Se non lo è, imposta la libreria dell&apos;archivio su “Nessuna” (none). %1</translation>
    </message>
    <message>
        <source>Change %1 has since replaced the number that was added to, so subtracting could take back too much. Nothing was written.</source>
        <translation>Nel frattempo la modifica %1 ha sostituito il numero a cui era stata fatta la somma, quindi sottraendo si potrebbe togliere troppo. Non è stato scritto nulla.</translation>
    </message>
    <message>
        <source>%1 has been saved since an erased player was copied there. Roll it back or delete it instead.</source>
        <translation>La voce %1 è stata salvata dopo che vi è stato copiato un giocatore cancellato. Ripristinala o eliminala.</translation>
    </message>
    <message>
        <source>Change %1 is waiting for the player to leave: %2.</source>
        <translation>La modifica %1 attende l&apos;uscita del giocatore: %2.</translation>
    </message>
    <message>
        <source>Line %1 is not a JSON object with a “key”.</source>
        <translation>La riga %1 non è un oggetto JSON con “key”.</translation>
    </message>
    <message>
        <source>Job %1 has made this change to it already.</source>
        <translation>L&apos;operazione %1 vi ha già applicato questa modifica.</translation>
    </message>
    <message>
        <source>It holds user ids, and each could mean several keys: %1. Give the keys themselves.</source>
        <translation>Contiene ID utente, e ognuno può indicare più chiavi: %1. Indica direttamente le chiavi.</translation>
    </message>
    <message>
        <source>Line %1 could mean “%2” or “%3”, and the store has both. List the keys with --json, or quote them under the heading “key”.</source>
        <translation>La riga %1 può indicare “%2” o “%3”, e l&apos;archivio le contiene entrambe. Elenca le chiavi con --json o mettile tra virgolette sotto l&apos;intestazione “key”.</translation>
    </message>
    <message>
        <source>Line %1 is for the scope “%2”, and not “%3”. Leave the scope out to take each row&apos;s own.</source>
        <translation>La riga %1 riguarda l&apos;ambito “%2”, non “%3”. Ometti l&apos;ambito per usare quello di ogni riga.</translation>
    </message>
    <message>
        <source>%1 is an ordered store, and there is no standard store of that name.</source>
        <translation>%1 è un archivio ordinato, e non c&apos;è un archivio standard con quel nome.</translation>
    </message>
    <message>
        <source>%1 has no keys in the scope “%2”. It has keys in: %3.</source>
        <translation>%1 non ha chiavi nell&apos;ambito “%2”. Ne ha in: %3.</translation>
    </message>
    <message>
        <source>No key of %1 starts with “%2”. Letter case counts.</source>
        <translation>Nessuna chiave di %1 inizia con “%2”. Le maiuscole contano.</translation>
    </message>
    <message>
        <source>None of these keys exists. The first is %1.</source>
        <translation>Nessuna di queste chiavi esiste. La prima è %1.</translation>
    </message>
    <message>
        <source>No store has a key in that scope, with that prefix. Letter case counts.</source>
        <translation>Nessun archivio ha una chiave in quell&apos;ambito con quel prefisso. Le maiuscole contano.</translation>
    </message>
    <message>
        <source>%1 holds several stores, which cannot all go into one: %2. Choose one (on the command line, with --only).</source>
        <translation>%1 contiene più archivi, che non possono andare tutti in uno solo: %2. Scegline uno (dalla riga di comando, con --only).</translation>
    </message>
    <message>
        <source>A write to it was interrupted, and may yet land. Retry in a few minutes.</source>
        <translation>Una sua scrittura è stata interrotta e potrebbe ancora avvenire. Riprova tra qualche minuto.</translation>
    </message>
    <message>
        <source>The job is incomplete. Check the entries whose outcome is unknown: resuming sends again only those that are still unchanged.</source>
        <translation>L&apos;operazione è incompleta. Controlla le voci con esito sconosciuto: la ripresa invia di nuovo solo quelle ancora invariate.</translation>
    </message>
    <message>
        <source>No entry has anything at %1, so that column is empty.</source>
        <translation>Nessuna voce contiene qualcosa in %1, quindi quella colonna è vuota.</translation>
    </message>
    <message>
        <source>This change had been made already, so nothing was written.</source>
        <translation>Questa modifica era già stata fatta, quindi non è stato scritto nulla.</translation>
    </message>
    <message>
        <source>Some entries were left alone, since job %1 had made this same change.</source>
        <translation>Alcune voci non sono state toccate, perché l&apos;operazione %1 aveva fatto questa stessa modifica.</translation>
    </message>
    <message>
        <source>To undo something earlier, give its number from “changes” or “jobs”.</source>
        <translation>Per annullare qualcosa di precedente, indica il suo numero, riportato da “changes” o “jobs”.</translation>
    </message>
    <message>
        <source>The newest change is still waiting. To drop it: cancel %1.</source>
        <translation>L&apos;ultima modifica è ancora in attesa. Per revocarla: cancel %1.</translation>
    </message>
    <message>
        <source>The newest change, %1, was not applied.</source>
        <translation>L&apos;ultima modifica, %1, non è stata applicata.</translation>
    </message>
    <message>
        <source>The newest job, %1, was discarded, so it can be undone only entry by entry.</source>
        <translation>L&apos;ultima operazione, %1, è stata scartata, quindi si può annullare solo voce per voce.</translation>
    </message>
    <message>
        <source>The newest job, %1, changed nothing.</source>
        <translation>L&apos;ultima operazione, %1, non ha modificato nulla.</translation>
    </message>
    <message>
        <source>The newest change is an erasure, which cannot be undone.</source>
        <translation>L&apos;ultima modifica è una cancellazione, che non si può annullare.</translation>
    </message>
    <message>
        <source>This universe&apos;s journal has no change to undo.</source>
        <translation>Il registro di questo universo non ha modifiche da annullare.</translation>
    </message>
    <message>
        <source>To finish it: resume %1.</source>
        <translation>Per completarla: resume %1.</translation>
    </message>
    <message>
        <source>this is a Luau table, and not JSON; in Studio, print HttpService:JSONEncode(value) and copy that</source>
        <translation>questa è una tabella Luau, non JSON; in Studio, stampa HttpService:JSONEncode(value) e copia il risultato</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>In %1: %2</translation>
    </message>
    <message>
        <source>The list at %1 differs between the two revisions, so a position may name another item. Name the item as in [Id:pet-7], or take the whole list.</source>
        <translation>L&apos;elenco in %1 differisce tra le due revisioni, quindi una posizione potrebbe indicare un altro elemento. Indica l&apos;elemento come in [Id:pet-7] o prendi l&apos;intero elenco.</translation>
    </message>
    <message>
        <source>Only one of the two revisions has %1.</source>
        <translation>Solo una delle due revisioni contiene %1.</translation>
    </message>
    <message>
        <source>A path can have at most %1 steps.</source>
        <translation>Un percorso può avere al massimo %1 livelli.</translation>
    </message>
    <message>
        <source>Another program holds the budget&apos;s file</source>
        <translation>Un altro programma occupa il file del budget</translation>
    </message>
    <message>
        <source>It is kept until its shards are gone, since only it says where they are.</source>
        <translation>La voce viene mantenuta finché esistono i suoi frammenti, perché è l&apos;unica a indicare dove sono.</translation>
    </message>
    <message>
        <source>The stores could not be listed. %1</source>
        <translation>Impossibile elencare gli archivi. %1</translation>
    </message>
    <message>
        <source>It could not be searched. %1</source>
        <translation>Impossibile cercare al suo interno. %1</translation>
    </message>
    <message>
        <source>Not looked at: ids inside other entries, such as a guild&apos;s members, and ordered stores that this machine does not know.</source>
        <translation>Non esaminati: gli ID dentro altre voci, come i membri di una gilda, e gli archivi ordinati che questo computer non conosce.</translation>
    </message>
    <message>
        <source>Nothing was found for user %1 in universe %2.</source>
        <translation>Non è stato trovato nulla per l&apos;utente %1 nell&apos;universo %2.</translation>
    </message>
    <message>
        <source>User %1 has no data here. They may never have saved, or have been erased already.</source>
        <translation>L&apos;utente %1 non ha dati qui. Forse non ha mai salvato, o è già stato cancellato.</translation>
    </message>
    <message>
        <source>“%1” cannot end in *, since ordered stores cannot be searched by prefix.</source>
        <translation>“%1” non può finire con *, perché negli archivi ordinati non si può cercare per prefisso.</translation>
    </message>
    <message>
        <source>%1 is in the middle of a trade, which the game will finish over any change. Try again once the player has joined.</source>
        <translation>%1 è nel mezzo di uno scambio, che il gioco completerà sovrascrivendo ogni modifica. Riprova dopo che il giocatore è entrato.</translation>
    </message>
    <message>
        <source>%1 is sharded: its data is in other entries, which belong to that one revision. It cannot be copied, replaced or rolled back.</source>
        <translation>La voce %1 è frammentata: i suoi dati sono in altre voci, che appartengono a quella sola revisione. Non si può copiare, sostituire né ripristinare.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nessuna</translation>
    </message>
    <message>
        <source>The save library must be one of: %1.</source>
        <translation>La libreria di salvataggio deve essere una tra: %1.</translation>
    </message>
    <message>
        <source>A lock is in one place, so its path cannot hold *.</source>
        <translation>Un blocco si trova in un solo punto, quindi il suo percorso non può contenere *.</translation>
    </message>
    <message>
        <source>A lock&apos;s time needs the path of the lock itself, too.</source>
        <translation>L&apos;ora di un blocco richiede anche il percorso del blocco stesso.</translation>
    </message>
    <message>
        <source>The store&apos;s rules keep these as they are today: %1.</source>
        <translation>Le regole dell&apos;archivio mantengono questi percorsi come sono ora: %1.</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>su misura</translation>
    </message>
    <message>
        <source>Suphi&apos;s compression cannot store null.</source>
        <translation>La compressione di Suphi non può salvare null.</translation>
    </message>
    <message>
        <source>Suphi&apos;s compression cannot store the character U+007F.</source>
        <translation>La compressione di Suphi non può salvare il carattere U+007F.</translation>
    </message>
    <message>
        <source>“and” or “or” is expected; text with spaces needs double quotes</source>
        <translation>è atteso “and” oppure “or”; il testo con spazi richiede virgolette doppie</translation>
    </message>
    <message>
        <source>“%1” is not a test: at “%2”, %3. Write it as in /Data/Coins &gt; 1000 and /Data/Name = &quot;Ada&quot;.</source>
        <translation>“%1” non è una condizione: in “%2”, %3. Scrivila come /Data/Coins &gt; 1000 and /Data/Name = &quot;Ada&quot;.</translation>
    </message>
    <message>
        <source>a path is expected, which starts with a slash</source>
        <translation>è atteso un percorso, che inizia con una barra</translation>
    </message>
    <message>
        <source>a value is expected</source>
        <translation>è atteso un valore</translation>
    </message>
    <message>
        <source>“is” takes one of: %1.</source>
        <translation>“is” accetta uno tra: %1.</translation>
    </message>
    <message>
        <source>A test can be at most %1 characters long.</source>
        <translation>Una condizione può avere al massimo %1 caratteri.</translation>
    </message>
    <message>
        <source>No entry is a bare value. Give a path, as in /Data/Coins.</source>
        <translation>Nessuna voce è un valore semplice. Indica un percorso, ad esempio /Data/Coins.</translation>
    </message>
    <message>
        <source>No entry has anything at %1.</source>
        <translation>Nessuna voce contiene qualcosa in %1.</translation>
    </message>
    <message>
        <source>Already done</source>
        <translation>Già fatta</translation>
    </message>
    <message>
        <source>Recognised from each value</source>
        <translation>Riconosciuta da ogni valore</translation>
    </message>
    <message>
        <source>Save library</source>
        <translation>Libreria di salvataggio</translation>
    </message>
    <message>
        <source>A path that exists while the player is online</source>
        <translation>Un percorso che esiste finché il giocatore è online</translation>
    </message>
    <message>
        <source>The path of the Unix time of its last renewal</source>
        <translation>Il percorso dell&apos;ora Unix del suo ultimo rinnovo</translation>
    </message>
    <message>
        <source>One path a line, such as /Data/Receipts. Rollbacks, imports and copies leave these as they are today.</source>
        <translation>Un percorso per riga, come /Data/Receipts. Ripristini, importazioni e copie li lasciano come sono ora.</translation>
    </message>
    <message>
        <source>Make it a second time where the same change has been made alread&amp;y</source>
        <translation>&amp;Ripeti la modifica dove è già stata fatta</translation>
    </message>
    <message>
        <source>Only this store</source>
        <translation>Solo questo archivio</translation>
    </message>
    <message>
        <source>Every store in the file</source>
        <translation>Tutti gli archivi del file</translation>
    </message>
    <message>
        <source>Put the entries in this store. They must all come from one store.</source>
        <translation>Metti le voci in questo archivio. Devono provenire tutte da un solo archivio.</translation>
    </message>
    <message>
        <source>The game&apos;s own lock: a path that exists while the player is online.</source>
        <translation>Il blocco proprio del gioco: un percorso che esiste finché il giocatore è online.</translation>
    </message>
    <message>
        <source>Change %1 has made this change again since. Taking back the undo would make it twice.</source>
        <translation>Nel frattempo la modifica %1 ha rifatto questo cambiamento. Revocare l&apos;annullamento lo farebbe due volte.</translation>
    </message>
    <message>
        <source>Job %1 made this change to it, and it is unknown whether the undo was written.</source>
        <translation>L&apos;operazione %1 vi ha fatto questa modifica, e non si sa se l&apos;annullamento sia stato scritto.</translation>
    </message>
    <message>
        <source>To make the change a second time, give it another note, or tick “Make it a second time” (on the command line, --again).</source>
        <translation>Per fare la modifica una seconda volta, dalle un&apos;altra nota, oppure spunta l&apos;apposita casella (dalla riga di comando, --again).</translation>
    </message>
    <message>
        <source>Job %1 made this same change %2 ago, and did not finish it.</source>
        <translation>L&apos;operazione %1 ha fatto questa stessa modifica %2 fa, senza terminarla.</translation>
    </message>
    <message>
        <source>“%1” could be thousands or a fraction. For thousands, leave the dot out. For a fraction, add a zero.</source>
        <translation>«%1» può indicare migliaia o una frazione. Per le migliaia, togli il punto. Per una frazione, aggiungi uno zero.</translation>
    </message>
    <message>
        <source>These stores were too large to list whole, so only keys like their first ones were looked for: %1.</source>
        <translation>Questi archivi erano troppo grandi per elencarli per intero, quindi sono state cercate solo chiavi simili alle prime: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be stored: this save rounds to a fixed number of decimals (%2).</source>
        <translation>%1 non può essere memorizzato: questo salvataggio arrotonda a un numero fisso di decimali (%2).</translation>
    </message>
    <message>
        <source>“)” is expected</source>
        <translation>è atteso «)»</translation>
    </message>
    <message>
        <source>a comparison is expected (&gt;, &gt;=, &lt;, &lt;=, =, !=, contains, exists, missing, is, any)</source>
        <translation>è atteso un confronto (&gt;, &gt;=, &lt;, &lt;=, =, !=, contains, exists, missing, is, any)</translation>
    </message>
    <message>
        <source>a test between “(” and “)” is expected</source>
        <translation>è atteso un test tra «(» e «)»</translation>
    </message>
    <message>
        <source>%1 in universe %2 is a copy of their data, made by change %3. Undoing that change removes it.</source>
        <translation>%1, nell&apos;universo %2, è una copia dei suoi dati, fatta dalla modifica %3. Annullare quella modifica la rimuove.</translation>
    </message>
    <message>
        <source>Game&apos;s own lock</source>
        <translation>Blocco proprio del gioco</translation>
    </message>
    <message>
        <source>Time of that lock</source>
        <translation>Ora di quel blocco</translation>
    </message>
    <message>
        <source>Line %1 names the store “%2”, which is not exactly “%3”. Correct it, or remove the line.</source>
        <translation>La riga %1 indica l&apos;archivio «%2», che non è esattamente «%3». Correggila o rimuovila.</translation>
    </message>
    <message>
        <source>DataStore2 finds its saves through an ordered store, so copy the player instead.</source>
        <translation>DataStore2 trova i salvataggi tramite un archivio ordinato, quindi copia invece il giocatore.</translation>
    </message>
    <message>
        <source>It was deleted earlier.</source>
        <translation>L&apos;eliminazione è precedente.</translation>
    </message>
    <message>
        <source>Deleted stores cannot be looked into. If one of these is undeleted, run the erasure again: %1.</source>
        <translation>Gli archivi eliminati non si possono esaminare. Se uno di questi viene ripristinato, ripeti la cancellazione: %1.</translation>
    </message>
    <message>
        <source>%1 is to be kept, but the save spells it in another letter case.</source>
        <translation>%1 va conservato, ma il salvataggio lo scrive con maiuscole e minuscole diverse.</translation>
    </message>
    <message>
        <source>%1 is to be kept, but part of it lies in something that this change would remove. Keep that too, or change fewer paths.</source>
        <translation>%1 va conservato, ma in parte si trova in qualcosa che questa modifica rimuoverebbe. Conserva anche quello, oppure modifica meno percorsi.</translation>
    </message>
</context>
<context>
    <name>TemplatesDialog</name>
    <message>
        <source>Where a player&apos;s data lives</source>
        <translation>Dove sono i dati di un giocatore</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Modelli</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Aggiungi</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Voce</translation>
    </message>
    <message>
        <source>Ordered entry</source>
        <translation>Voce ordinata</translation>
    </message>
    <message>
        <source>Whole store</source>
        <translation>Intero archivio</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Rimuovi</translation>
    </message>
    <message>
        <source>&amp;Propose from keys</source>
        <translation>&amp;Proponi dalle chiavi</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importa…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Esporta…</translation>
    </message>
    <message numerus="yes">
        <source>%n template(s) added. Check them before you save.</source>
        <translation>
            <numerusform>%Ln modello aggiunto. Controllalo prima di salvare.</numerusform>
            <numerusform>%Ln modelli aggiunti. Controllali prima di salvare.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking at the keys…</source>
        <translation>Analisi delle chiavi…</translation>
    </message>
    <message>
        <source>Import templates</source>
        <translation>Importa modelli</translation>
    </message>
    <message>
        <source>JSON (*.json);;All files (*)</source>
        <translation>JSON (*.json);;Tutti i file (*)</translation>
    </message>
    <message>
        <source>Export templates</source>
        <translation>Esporta modelli</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Esportazione completata.</translation>
    </message>
    <message>
        <source>{UserId} stands for the player&apos;s id. The player page, copying and erasure work on these places.</source>
        <translation>{UserId} sta per l&apos;id del giocatore. La pagina del giocatore, la copia e la cancellazione agiscono su queste posizioni.</translation>
    </message>
</context>
<context>
    <name>sk::Actions</name>
    <message>
        <source>&amp;New Connection…</source>
        <translation>&amp;Nuova connessione…</translation>
    </message>
    <message>
        <source>&amp;Edit Connection…</source>
        <translation>&amp;Modifica connessione…</translation>
    </message>
    <message>
        <source>&amp;Remove Connection…</source>
        <translation>&amp;Rimuovi connessione…</translation>
    </message>
    <message>
        <source>Open the Sample &amp;Game</source>
        <translation>Apri il &amp;gioco di esempio</translation>
    </message>
    <message>
        <source>Close Connection</source>
        <translation>Chiudi connessione</translation>
    </message>
    <message>
        <source>&amp;Load Value from File…</source>
        <translation>Carica &amp;valore da file…</translation>
    </message>
    <message>
        <source>Save Value to &amp;File…</source>
        <translation>Salva valore su &amp;file…</translation>
    </message>
    <message>
        <source>Export &amp;Audit Trail…</source>
        <translation>Esporta traccia di &amp;audit…</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>&amp;Chiudi scheda</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Esci</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>A&amp;nnulla</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Ri&amp;peti</translation>
    </message>
    <message>
        <source>&amp;Find and Replace…</source>
        <translation>&amp;Trova e sostituisci…</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>Trova successivo</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>Trova precedente</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>&amp;Formatta</translation>
    </message>
    <message>
        <source>&amp;Edit Value</source>
        <translation>&amp;Modifica valore</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Rinomina</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Aggiungi</translation>
    </message>
    <message>
        <source>Add &amp;Inside</source>
        <translation>Aggiungi d&amp;entro</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplica</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>Rim&amp;uovi</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Sposta su</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Sposta giù</translation>
    </message>
    <message>
        <source>Copy &amp;Path</source>
        <translation>Copia percor&amp;so</translation>
    </message>
    <message>
        <source>&amp;Copy Value</source>
        <translation>&amp;Copia valore</translation>
    </message>
    <message>
        <source>Paste &amp;Value</source>
        <translation>&amp;Incolla valore</translation>
    </message>
    <message>
        <source>Change to String</source>
        <translation>Converti in stringa</translation>
    </message>
    <message>
        <source>Change to Number</source>
        <translation>Converti in numero</translation>
    </message>
    <message>
        <source>Change to Boolean</source>
        <translation>Converti in booleano</translation>
    </message>
    <message>
        <source>Change to Array</source>
        <translation>Converti in array</translation>
    </message>
    <message>
        <source>Change to Object</source>
        <translation>Converti in oggetto</translation>
    </message>
    <message>
        <source>Change to Null</source>
        <translation>Converti in null</translation>
    </message>
    <message>
        <source>Expand All</source>
        <translation>Espandi tutto</translation>
    </message>
    <message>
        <source>Collapse All</source>
        <translation>Comprimi tutto</translation>
    </message>
    <message>
        <source>&amp;New Entry…</source>
        <translation>&amp;Nuova voce…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Salva…</translation>
    </message>
    <message>
        <source>Discard Edits</source>
        <translation>Scarta modifiche</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Ricarica</translation>
    </message>
    <message>
        <source>Copy Edits as a &amp;Command</source>
        <translation>Copia modifiche come &amp;comando</translation>
    </message>
    <message>
        <source>C&amp;opy Entry To…</source>
        <translation>C&amp;opia voce in…</translation>
    </message>
    <message>
        <source>Co&amp;mpare With…</source>
        <translation>Confron&amp;ta con…</translation>
    </message>
    <message>
        <source>&amp;Pin</source>
        <translation>&amp;Fissa</translation>
    </message>
    <message>
        <source>Set &amp;Value…</source>
        <translation>Imposta &amp;valore…</translation>
    </message>
    <message>
        <source>&amp;Increment…</source>
        <translation>&amp;Incrementa…</translation>
    </message>
    <message>
        <source>&amp;Delete Entry…</source>
        <translation>&amp;Elimina voce…</translation>
    </message>
    <message>
        <source>Undelete Entry…</source>
        <translation>Recupera voce…</translation>
    </message>
    <message>
        <source>Value at a &amp;Time…</source>
        <translation>Valore a una &amp;data…</translation>
    </message>
    <message>
        <source>Roll &amp;Back…</source>
        <translation>Ri&amp;pristina…</translation>
    </message>
    <message>
        <source>&amp;Field History</source>
        <translation>Cronologia del ca&amp;mpo</translation>
    </message>
    <message>
        <source>&amp;Health Check…</source>
        <translation>Dia&amp;gnostica…</translation>
    </message>
    <message>
        <source>Store Settings…</source>
        <translation>Impostazioni archivio…</translation>
    </message>
    <message>
        <source>Add an &amp;Ordered Store…</source>
        <translation>Aggiungi archivio &amp;ordinato…</translation>
    </message>
    <message>
        <source>&amp;Forget the Ordered Store</source>
        <translation>&amp;Dimentica archivio ordinato</translation>
    </message>
    <message>
        <source>&amp;Delete Store…</source>
        <translation>E&amp;limina archivio…</translation>
    </message>
    <message>
        <source>&amp;Undelete Store…</source>
        <translation>&amp;Recupera archivio…</translation>
    </message>
    <message>
        <source>Take a S&amp;napshot…</source>
        <translation>Crea ista&amp;ntanea…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Esporta…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importa…</translation>
    </message>
    <message>
        <source>Change &amp;Many Entries…</source>
        <translation>&amp;Modifica più voci…</translation>
    </message>
    <message>
        <source>&amp;Search an Export…</source>
        <translation>&amp;Cerca in un&apos;esportazione…</translation>
    </message>
    <message>
        <source>&amp;Go to Anything…</source>
        <translation>&amp;Vai ovunque…</translation>
    </message>
    <message>
        <source>&amp;Show Player</source>
        <translation>&amp;Mostra giocatore</translation>
    </message>
    <message>
        <source>&amp;Copy Player…</source>
        <translation>&amp;Copia giocatore…</translation>
    </message>
    <message>
        <source>&amp;Templates…</source>
        <translation>M&amp;odelli…</translation>
    </message>
    <message>
        <source>Right to &amp;Erasure…</source>
        <translation>&amp;Diritto alla cancellazione…</translation>
    </message>
    <message>
        <source>&amp;Tree</source>
        <translation>&amp;Albero</translation>
    </message>
    <message>
        <source>Te&amp;xt</source>
        <translation>&amp;Testo</translation>
    </message>
    <message>
        <source>&amp;Versions</source>
        <translation>&amp;Versioni</translation>
    </message>
    <message>
        <source>Go to &amp;Stores</source>
        <translation>Vai agli arc&amp;hivi</translation>
    </message>
    <message>
        <source>Go to &amp;Keys</source>
        <translation>Vai alle ch&amp;iavi</translation>
    </message>
    <message>
        <source>Show &amp;Deleted</source>
        <translation>Mostra &amp;eliminati</translation>
    </message>
    <message>
        <source>&amp;Refresh Lists</source>
        <translation>A&amp;ggiorna elenchi</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>Scheda successiva</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Scheda precedente</translation>
    </message>
    <message>
        <source>&amp;Budget…</source>
        <translation>&amp;Budget…</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>&amp;Coda</translation>
    </message>
    <message>
        <source>Re&amp;quests</source>
        <translation>&amp;Richieste</translation>
    </message>
    <message>
        <source>&amp;Changes</source>
        <translation>&amp;Modifiche</translation>
    </message>
    <message>
        <source>&amp;Jobs</source>
        <translation>&amp;Operazioni</translation>
    </message>
    <message>
        <source>&amp;Pause All Requests</source>
        <translation>&amp;Sospendi tutte le richieste</translation>
    </message>
    <message>
        <source>Follow the System&apos;s Theme</source>
        <translation>Tema di sistema</translation>
    </message>
    <message>
        <source>Light Theme</source>
        <translation>Tema chiaro</translation>
    </message>
    <message>
        <source>Dark Theme</source>
        <translation>Tema scuro</translation>
    </message>
    <message>
        <source>&amp;Reset the Sample Game…</source>
        <translation>&amp;Reimposta il gioco di esempio…</translation>
    </message>
    <message>
        <source>&amp;Error Reference</source>
        <translation>Guida agli &amp;errori</translation>
    </message>
    <message>
        <source>&amp;Limits Calculator</source>
        <translation>Calcolo dei &amp;limiti</translation>
    </message>
    <message>
        <source>&amp;About Storekeeper</source>
        <translation>&amp;Informazioni su Storekeeper</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Modifica</translation>
    </message>
    <message>
        <source>E&amp;ntry</source>
        <translation>&amp;Voce</translation>
    </message>
    <message>
        <source>&amp;Player</source>
        <translation>&amp;Giocatore</translation>
    </message>
    <message>
        <source>S&amp;tore</source>
        <translation>Arc&amp;hivio</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Visuali&amp;zza</translation>
    </message>
    <message>
        <source>&amp;Sandbox</source>
        <translation>&amp;Sandbox</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ai&amp;uto</translation>
    </message>
</context>
<context>
    <name>sk::AddressForm</name>
    <message>
        <source>Store</source>
        <translation>Archivio</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Ambito</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Chiave</translation>
    </message>
</context>
<context>
    <name>sk::BudgetDialog</name>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Request budget</source>
        <translation>Budget delle richieste</translation>
    </message>
    <message>
        <source>Open Cloud spends the same budget as the live game. These figures count the requests of every Storekeeper program on this machine. They cannot show what the game itself is using, so leave it room.</source>
        <translation>Open Cloud consuma lo stesso budget del gioco attivo. Questi dati contano le richieste di tutti i programmi Storekeeper su questo computer. Non mostrano quanto usa il gioco, quindi lasciagli margine.</translation>
    </message>
    <message>
        <source>The API key owner&apos;s quota</source>
        <translation>Quota del proprietario della chiave API</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>(base + rate × players) × share</source>
        <translation>(base + tasso × giocatori) × percentuale</translation>
    </message>
    <message>
        <source>Last minute</source>
        <translation>Ultimo minuto</translation>
    </message>
    <message>
        <source>Last 3 minutes</source>
        <translation>Ultimi 3 minuti</translation>
    </message>
    <message>
        <source>Our share</source>
        <translation>Nostra percentuale</translation>
    </message>
    <message>
        <source>Players online</source>
        <translation>Giocatori online</translation>
    </message>
    <message>
        <source>Looked up</source>
        <translation>Rilevati</translation>
    </message>
    <message>
        <source>%1 cap</source>
        <translation>Tetto: %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nessuno</translation>
    </message>
    <message>
        <source>%1, slowed to %2 a minute</source>
        <translation>%1, con ritmo ridotto a %2 al minuto</translation>
    </message>
    <message>
        <source>Another running program asks for %1%, and the lowest share holds.</source>
        <translation>Un altro programma in esecuzione chiede il %1%, e vale la percentuale più bassa.</translation>
    </message>
    <message>
        <source>No reply has stated it yet.</source>
        <translation>Nessuna risposta l&apos;ha ancora indicata.</translation>
    </message>
</context>
<context>
    <name>sk::BudgetMeter</name>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>This machine&apos;s requests in the last minute, against its allowance. Click for details.</source>
        <translation>Richieste di questo computer nell&apos;ultimo minuto, rispetto alla sua quota. Fai clic per i dettagli.</translation>
    </message>
</context>
<context>
    <name>sk::ChangesModel</name>
    <message>
        <source>Undone by %1</source>
        <translation>Annullata da %1</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Azione</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Voce</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Esito</translation>
    </message>
    <message>
        <source>Edit and note</source>
        <translation>Modifica e nota</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Autore</translation>
    </message>
</context>
<context>
    <name>sk::ChangesPane</name>
    <message>
        <source>Search by key, note, edit or author</source>
        <translation>Cerca per chiave, nota, modifica o autore</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Modifiche</translation>
    </message>
    <message>
        <source>No changes yet</source>
        <translation>Ancora nessuna modifica</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Nessun risultato</translation>
    </message>
    <message>
        <source>Every change made from this machine is kept here for 90 days.</source>
        <translation>Ogni modifica fatta da questo computer resta qui per 90 giorni.</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Annulla…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Esporta…</translation>
    </message>
    <message>
        <source>No change is selected</source>
        <translation>Nessuna modifica selezionata</translation>
    </message>
    <message>
        <source>Export audit trail</source>
        <translation>Esporta traccia di audit</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <translation>JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Impossibile scrivere %1: %2.</translation>
    </message>
    <message>
        <source>Exported to %1. It holds players&apos; data.</source>
        <translation>Esportata in %1. Contiene dati dei giocatori.</translation>
    </message>
    <message>
        <source>No values are kept</source>
        <translation>Nessun valore è conservato</translation>
    </message>
    <message>
        <source>This player&apos;s data has been erased.</source>
        <translation>I dati di questo giocatore sono stati cancellati.</translation>
    </message>
    <message>
        <source>Cancel the edit</source>
        <translation>Non applicare</translation>
    </message>
</context>
<context>
    <name>sk::CompareView</name>
    <message>
        <source>Changes by path</source>
        <translation>Modifiche per percorso</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Modifiche</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Affiancate</translation>
    </message>
    <message>
        <source>Way of comparing</source>
        <translation>Modalità di confronto</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%Ln modifica</numerusform>
            <numerusform>%Ln modifiche</numerusform>
        </translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>Nessuna differenza</translation>
    </message>
    <message>
        <source>Only the order or spelling differs</source>
        <translation>Cambia solo l&apos;ordine o la grafia</translation>
    </message>
</context>
<context>
    <name>sk::ConnectionBox</name>
    <message>
        <source>This is &amp;production: change live players&apos; data</source>
        <translation>Questa è la &amp;produzione: modifica i dati dei giocatori reali</translation>
    </message>
    <message>
        <source>Tick the box to change a production universe.</source>
        <translation>Spunta la casella per modificare un universo di produzione.</translation>
    </message>
</context>
<context>
    <name>sk::ConnectionDialog</name>
    <message>
        <source>Blue</source>
        <translation>Blu</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Giallo</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Arancione</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rosso</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Viola</translation>
    </message>
    <message>
        <source>Connect to a game</source>
        <translation>Connettiti a un gioco</translation>
    </message>
    <message>
        <source>Edit connection</source>
        <translation>Modifica connessione</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Connetti</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gioco</translation>
    </message>
    <message>
        <source>Universe id, place id, or the game&apos;s address</source>
        <translation>ID universo, ID luogo o indirizzo del gioco</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Chiave API</translation>
    </message>
    <message>
        <source>Paste it here</source>
        <translation>Incollala qui</translation>
    </message>
    <message>
        <source>Leave empty to keep the saved key</source>
        <translation>Lascia vuoto per tenere la chiave salvata</translation>
    </message>
    <message>
        <source>Production: every change takes an extra step</source>
        <translation>Produzione: ogni modifica richiede un passaggio in più</translation>
    </message>
    <message>
        <source>Read-only: refuse every change</source>
        <translation>Sola lettura: rifiuta ogni modifica</translation>
    </message>
    <message>
        <source>Make one at create.roblox.com/dashboard/credentials. It is kept only in the system&apos;s keychain. Give it these permissions; to look only, list and read are enough:
%1</source>
        <translation>Creane una su create.roblox.com/dashboard/credentials. Viene conservata solo nel portachiavi di sistema. Dalle questi permessi; per la sola consultazione bastano list e read:
%1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>The game&apos;s name, unless you give another</source>
        <translation>Il nome del gioco, se non ne indichi un altro</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Colore</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Verifica</translation>
    </message>
    <message>
        <source>Which game do you mean?</source>
        <translation>Quale gioco intendi?</translation>
    </message>
    <message>
        <source>That number is one game&apos;s universe id and another&apos;s place id.</source>
        <translation>Quel numero è l&apos;ID universo di un gioco e l&apos;ID luogo di un altro.</translation>
    </message>
    <message>
        <source>The name holds the API key, and names are saved as plain text. Give another.</source>
        <translation>Il nome contiene la chiave API, e i nomi sono salvati in chiaro. Indicane un altro.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verifica…</translation>
    </message>
    <message>
        <source>Universe %1</source>
        <translation>Universo %1</translation>
    </message>
    <message>
        <source>The key works.</source>
        <translation>La chiave funziona.</translation>
    </message>
    <message>
        <source>The key lacks these permissions:</source>
        <translation>Alla chiave mancano questi permessi:</translation>
    </message>
    <message>
        <source>%1, to %2</source>
        <translation>%1, per %2</translation>
    </message>
    <message>
        <source>Roblox would not describe the key, so only listing stores was tried.</source>
        <translation>Roblox non ha descritto la chiave, quindi è stato provato solo l&apos;elenco degli archivi.</translation>
    </message>
    <message>
        <source>It expires on %1.</source>
        <translation>Scadenza: %1.</translation>
    </message>
    <message>
        <source>The API key lasts only until you quit. %1</source>
        <translation>La chiave API vale solo fino all&apos;uscita dal programma. %1</translation>
    </message>
    <message>
        <source>My own universe %1</source>
        <translation>Il mio universo %1</translation>
    </message>
    <message>
        <source>%1, by its place id</source>
        <translation>%1, dal suo ID luogo</translation>
    </message>
    <message>
        <source>That number is a game&apos;s place id. It may also be the id of a private universe, which cannot be looked up.</source>
        <translation>Quel numero è l&apos;ID luogo di un gioco. Potrebbe anche essere l&apos;ID di un universo privato, che non si può cercare.</translation>
    </message>
</context>
<context>
    <name>sk::DiffModel</name>
    <message>
        <source>Path</source>
        <translation>Percorso</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Prima</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Dopo</translation>
    </message>
    <message>
        <source>not there</source>
        <translation>assente</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>rimosso</translation>
    </message>
</context>
<context>
    <name>sk::EntryCommands</name>
    <message>
        <source>The entry changed while you were editing. Your edits are merged into its newest value, shown here as “Before”.</source>
        <translation>La voce è cambiata mentre la modificavi. Le tue modifiche sono unite al valore più recente, mostrato qui come “Prima”.</translation>
    </message>
    <message>
        <source>Increment %1</source>
        <translation>Incrementa %1</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Rivedi…</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Quantità</translation>
    </message>
    <message>
        <source>A whole number; negative to subtract</source>
        <translation>Un numero intero; negativo per sottrarre</translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translation>Problema: %1</translation>
    </message>
    <message>
        <source>Release the lock…</source>
        <translation>Rilascia il blocco…</translation>
    </message>
    <message>
        <source>Load value</source>
        <translation>Carica valore</translation>
    </message>
    <message>
        <source>JSON (*.json);;All files (*)</source>
        <translation>JSON (*.json);;Tutti i file (*)</translation>
    </message>
    <message>
        <source>Save value</source>
        <translation>Salva valore</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>Salvato in %1.</translation>
    </message>
    <message>
        <source>Copied the edits to the value. Add --connection or --sandbox to run them.</source>
        <translation>Modifiche al valore copiate. Aggiungi --connection o --sandbox per eseguirle.</translation>
    </message>
</context>
<context>
    <name>sk::EntryTab</name>
    <message>
        <source>These edits would not survive a crash. %1</source>
        <translation>Queste modifiche andrebbero perse in caso di arresto anomalo. %1</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Albero</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Testo</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Confronta</translation>
    </message>
    <message>
        <source>Field history</source>
        <translation>Cronologia del campo</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Altro</translation>
    </message>
    <message>
        <source>These unsaved edits were kept from last time.</source>
        <translation>Queste modifiche non salvate sono rimaste dall&apos;ultima volta.</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Scartale</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>The entry has changed since you began editing.</source>
        <translation>La voce è cambiata da quando hai iniziato a modificarla.</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Unisci…</translation>
    </message>
    <message>
        <source>Undelete…</source>
        <translation>Recupera…</translation>
    </message>
    <message>
        <source>Create it</source>
        <translation>Creala</translation>
    </message>
    <message>
        <source>This entry was deleted</source>
        <translation>Questa voce è stata eliminata</translation>
    </message>
    <message>
        <source>Key not found</source>
        <translation>Chiave non trovata</translation>
    </message>
    <message>
        <source>Deleted %1. Roblox keeps its versions for 30 days.</source>
        <translation>Eliminata: %1. Roblox ne conserva le versioni per 30 giorni.</translation>
    </message>
    <message>
        <source>There is no %1. Check the scope and the letter case.</source>
        <translation>%1 non esiste. Controlla l&apos;ambito e le maiuscole.</translation>
    </message>
    <message>
        <source>Value at a time</source>
        <translation>Valore a una data</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostra</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Data e ora</translation>
    </message>
    <message>
        <source>3h ago, or 2027-01-02 14:30</source>
        <translation>3h ago, o 2027-01-02 14:30</translation>
    </message>
    <message>
        <source>Cancel it</source>
        <translation>Non applicarla</translation>
    </message>
    <message>
        <source>Cancel %1</source>
        <translation>Non applicare %1</translation>
    </message>
</context>
<context>
    <name>sk::EntryTabs</name>
    <message>
        <source>Open entries</source>
        <translation>Voci aperte</translation>
    </message>
    <message>
        <source>No entry is open</source>
        <translation>Nessuna voce aperta</translation>
    </message>
    <message>
        <source>Pick a store, then a key. Or press %1 and type a player&apos;s name.</source>
        <translation>Scegli un archivio, poi una chiave. Oppure premi %1 e digita il nome di un giocatore.</translation>
    </message>
    <message>
        <source>New entry</source>
        <translation>Nuova voce</translation>
    </message>
    <message>
        <source>Edit its value</source>
        <translation>Modifica il valore</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Chiudi scheda</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Salva…</translation>
    </message>
    <message>
        <source>&amp;Discard edits</source>
        <translation>S&amp;carta modifiche</translation>
    </message>
    <message>
        <source>%1 has unsaved edits</source>
        <translation>%1 ha modifiche non salvate</translation>
    </message>
    <message>
        <source>Closing the tab without saving discards them.</source>
        <translation>Se chiudi la scheda senza salvare, andranno perse.</translation>
    </message>
</context>
<context>
    <name>sk::FieldHistoryModel</name>
    <message>
        <source>Version</source>
        <translation>Versione</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valore</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modifica</translation>
    </message>
    <message>
        <source>local</source>
        <translation>locale</translation>
    </message>
    <message>
        <source>could not be read</source>
        <translation>lettura non riuscita</translation>
    </message>
    <message>
        <source>entry deleted</source>
        <translation>voce eliminata</translation>
    </message>
    <message>
        <source>not there</source>
        <translation>assente</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 in più</translation>
    </message>
    <message>
        <source>%1 fewer</source>
        <translation>%1 in meno</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>modificato</translation>
    </message>
</context>
<context>
    <name>sk::FieldPlot</name>
    <message>
        <source>Plot of the values in the table</source>
        <translation>Grafico dei valori della tabella</translation>
    </message>
    <message>
        <source>Largest drop: %1, %2</source>
        <translation>Calo maggiore: %1, %2</translation>
    </message>
</context>
<context>
    <name>sk::FieldView</name>
    <message>
        <source>Field history</source>
        <translation>Cronologia del campo</translation>
    </message>
    <message>
        <source>Restore this field…</source>
        <translation>Ripristina questo campo…</translation>
    </message>
    <message>
        <source>Pick a field</source>
        <translation>Scegli un campo</translation>
    </message>
    <message>
        <source>Select a row in the tree, then choose Field History.</source>
        <translation>Seleziona una riga nell&apos;albero, poi scegli Cronologia del campo.</translation>
    </message>
    <message>
        <source>History of %1</source>
        <translation>Cronologia di %1</translation>
    </message>
    <message numerus="yes">
        <source>This history costs %n read(s)</source>
        <translation>
            <numerusform>Questa cronologia costa %Ln lettura</numerusform>
            <numerusform>Questa cronologia costa %Ln letture</numerusform>
        </translation>
    </message>
    <message>
        <source>They come out of the budget that the live game uses too.</source>
        <translation>Le letture consumano il budget usato anche dal gioco attivo.</translation>
    </message>
    <message>
        <source>Read the newest %1</source>
        <translation>Leggi le ultime %1</translation>
    </message>
    <message>
        <source>Read all</source>
        <translation>Leggi tutte</translation>
    </message>
</context>
<context>
    <name>sk::FileField</name>
    <message>
        <source>&amp;Browse…</source>
        <translation>Sfog&amp;lia…</translation>
    </message>
</context>
<context>
    <name>sk::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Trova</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Con</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Sostituisci</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tutti</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Risultato precedente</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Risultato successivo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Nessun risultato</translation>
    </message>
</context>
<context>
    <name>sk::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verifica…</translation>
    </message>
</context>
<context>
    <name>sk::JobCommands</name>
    <message>
        <source>Search an export</source>
        <translation>Cerca in un&apos;esportazione</translation>
    </message>
    <message>
        <source>SQLite exports (*.sqlite);;All files (*)</source>
        <translation>Esportazioni SQLite (*.sqlite);;Tutti i file (*)</translation>
    </message>
</context>
<context>
    <name>sk::JobItemsModel</name>
    <message>
        <source>Entry</source>
        <translation>Voce</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Dettaglio</translation>
    </message>
</context>
<context>
    <name>sk::JobPage</name>
    <message>
        <source>The job&apos;s entries</source>
        <translation>Voci dell&apos;operazione</translation>
    </message>
    <message>
        <source>No entries here</source>
        <translation>Nessuna voce qui</translation>
    </message>
    <message>
        <source>The exported entries are in the file</source>
        <translation>Le voci esportate sono nel file</translation>
    </message>
    <message>
        <source>Planned changes</source>
        <translation>Modifiche pianificate</translation>
    </message>
    <message>
        <source>&amp;Apply…</source>
        <translation>&amp;Applica…</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>Sear&amp;ch it</source>
        <translation>&amp;Cerca nel file</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <translation>A&amp;nnulla…</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>Scar&amp;ta…</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Operazione %1</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avanzamento</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Esito</translation>
    </message>
    <message>
        <source>Nothing has been written. %1</source>
        <translation>Non è stato scritto nulla. %1</translation>
    </message>
    <message>
        <source>To apply it: %1</source>
        <translation>Per applicarlo: %1</translation>
    </message>
    <message>
        <source>This file is incomplete. What it does hold can be imported.</source>
        <translation>Questo file è incompleto. Ciò che contiene si può importare.</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Riprendi</translation>
    </message>
    <message>
        <source>&amp;Retry locked and failed</source>
        <translation>&amp;Riprova bloccate e non riuscite</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more change(s) are not shown.</source>
        <translation>
            <numerusform>%Ln altra modifica non è mostrata.</numerusform>
            <numerusform>Altre %Ln modifiche non sono mostrate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply the plan</source>
        <translation>Applica il piano</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Applica</translation>
    </message>
    <message>
        <source>Take a &amp;snapshot first, so that Roblox keeps each version that is replaced</source>
        <translation>Crea prima un&apos;&amp;istantanea, così Roblox conserva ogni versione sostituita</translation>
    </message>
    <message>
        <source>&amp;Try it on a few entries, then pause</source>
        <translation>Prova su p&amp;oche voci, poi metti in pausa</translation>
    </message>
    <message>
        <source>Entries in the trial</source>
        <translation>Voci della prova</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Operazione</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Connessione</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Piano</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>Each entry is read again, and journalled before it is written. The whole job can be undone.</source>
        <translation>Ogni voce viene riletta e annotata nel registro prima della scrittura. L&apos;intera operazione si può annullare.</translation>
    </message>
    <message>
        <source>The snapshot failed, so nothing was applied. %1</source>
        <translation>L&apos;istantanea non è riuscita, quindi non è stato applicato nulla. %1</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Scarta</translation>
    </message>
    <message>
        <source>What it changed stays, and can then be undone only entry by entry, in Changes.</source>
        <translation>Le sue modifiche restano e si potranno annullare solo voce per voce, in Modifiche.</translation>
    </message>
    <message>
        <source>It is taken off the list. A finished export&apos;s file stays; a partial one goes.</source>
        <translation>Viene tolta dall&apos;elenco. Il file di un&apos;esportazione terminata resta; uno parziale viene eliminato.</translation>
    </message>
    <message>
        <source>Discard job %1?</source>
        <translation>Scartare l&apos;operazione %1?</translation>
    </message>
    <message>
        <source>&amp;Write the file without what failed</source>
        <translation>Scrivi &amp;il file senza le voci non riuscite</translation>
    </message>
</context>
<context>
    <name>sk::Jobs</name>
    <message>
        <source>Job %1 has no change left to undo. If an undo of it was undone, undo that newer job.</source>
        <translation>L&apos;operazione %1 non ha più modifiche da annullare. Se un suo annullamento è stato annullato, annulla quell&apos;operazione più recente.</translation>
    </message>
    <message>
        <source>Job %1 is running. Pause it first.</source>
        <translation>L&apos;operazione %1 è in corso. Prima mettila in pausa.</translation>
    </message>
    <message>
        <source>Job %1 has changed nothing, so there is nothing to undo.</source>
        <translation>L&apos;operazione %1 non ha modificato nulla, quindi non c&apos;è nulla da annullare.</translation>
    </message>
    <message>
        <source>Job %1 is running already, in this program or another.</source>
        <translation>L&apos;operazione %1 è già in corso, in questo programma o in un altro.</translation>
    </message>
    <message>
        <source>Job %1 has been undone, so it cannot go on.</source>
        <translation>L&apos;operazione %1 è stata annullata, quindi non può continuare.</translation>
    </message>
    <message>
        <source>Job %1 was cut short before it had its keys. Start it anew.</source>
        <translation>L&apos;operazione %1 è stata interrotta prima di avere le sue chiavi. Avviala da capo.</translation>
    </message>
    <message>
        <source>This universe has no job %1.</source>
        <translation>In questo universo non c&apos;è l&apos;operazione %1.</translation>
    </message>
</context>
<context>
    <name>sk::JobsPane</name>
    <message>
        <source>No.</source>
        <translation>N.</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Avvio</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Operazione</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Stato</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Voci</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Operazioni</translation>
    </message>
    <message>
        <source>No jobs yet</source>
        <translation>Ancora nessuna operazione</translation>
    </message>
    <message>
        <source>Exports, imports and changes to many entries are listed here for 90 days.</source>
        <translation>Esportazioni, importazioni e modifiche a più voci restano qui per 90 giorni.</translation>
    </message>
</context>
<context>
    <name>sk::Journal</name>
    <message>
        <source>Change %1 has been undone already.</source>
        <translation>La modifica %1 è già stata annullata.</translation>
    </message>
    <message>
        <source>The waiting edit was cancelled.</source>
        <translation>La modifica in attesa è stata annullata.</translation>
    </message>
    <message>
        <source>The change could not be journalled, so it was not sent. %1</source>
        <translation>Impossibile annotare la modifica nel registro, quindi non è stata inviata. %1</translation>
    </message>
    <message>
        <source>Change %1 is not waiting.</source>
        <translation>La modifica %1 non è in attesa.</translation>
    </message>
    <message>
        <source>%1 has no revision %2.</source>
        <translation>%1 non ha la revisione %2.</translation>
    </message>
    <message>
        <source>Another program is settling change %1.</source>
        <translation>Un altro programma sta stabilendo l&apos;esito della modifica %1.</translation>
    </message>
</context>
<context>
    <name>sk::JsonTextEdit</name>
    <message>
        <source>Value as text</source>
        <translation>Valore come testo</translation>
    </message>
    <message>
        <source>    ⋯ a line of %1 is hidden; the tree shows it</source>
        <translation>    ⋯ una riga di %1 è nascosta; l&apos;albero la mostra</translation>
    </message>
</context>
<context>
    <name>sk::JsonTreeModel</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valore</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%Ln elemento</numerusform>
            <numerusform>%Ln elementi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n member(s)</source>
        <translation>
            <numerusform>%Ln membro</numerusform>
            <numerusform>%Ln membri</numerusform>
        </translation>
    </message>
    <message>
        <source>becomes nil: a hole that can cut the array short</source>
        <translation>diventa nil: un buco che può troncare l&apos;array</translation>
    </message>
    <message>
        <source>Too long to edit in place. Use Copy Value and Paste Value.</source>
        <translation>Troppo lungo per modificarlo qui. Usa Copia valore e Incolla valore.</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>era %1</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nuovo</translation>
    </message>
</context>
<context>
    <name>sk::JsonTreeView</name>
    <message>
        <source>Value as a tree</source>
        <translation>Valore come albero</translation>
    </message>
    <message>
        <source>The clipboard does not hold JSON. %1</source>
        <translation>Gli appunti non contengono JSON. %1</translation>
    </message>
    <message>
        <source>&amp;Subtract %1</source>
        <translation>&amp;Sottrai %1</translation>
    </message>
    <message>
        <source>Set it &amp;to %1</source>
        <translation>&amp;Imposta a %1</translation>
    </message>
    <message>
        <source>%1 is now %2.</source>
        <translation>%1 ora vale %2.</translation>
    </message>
    <message>
        <source>What does %1 mean here?</source>
        <translation>Cosa significa %1 qui?</translation>
    </message>
</context>
<context>
    <name>sk::KeyChooser</name>
    <message>
        <source>Key file</source>
        <translation>File di chiavi</translation>
    </message>
    <message>
        <source>A whole store</source>
        <translation>Un intero archivio</translation>
    </message>
    <message>
        <source>Keys with a prefix</source>
        <translation>Chiavi con un prefisso</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln key(s) found</source>
        <translation>
            <numerusform>%Ln chiave trovata</numerusform>
            <numerusform>Le %Ln chiavi trovate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln selected key(s)</source>
        <translation>
            <numerusform>%Ln chiave selezionata</numerusform>
            <numerusform>Le %Ln chiavi selezionate</numerusform>
        </translation>
    </message>
    <message>
        <source>The keys or user ids in a file</source>
        <translation>Le chiavi o gli ID utente di un file</translation>
    </message>
    <message>
        <source>An ordered store</source>
        <translation>Un archivio ordinato</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Voci</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Archivio</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Ambito</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>Prefisso</translation>
    </message>
    <message>
        <source>Key column</source>
        <translation>Colonna chiavi</translation>
    </message>
    <message>
        <source>A heading or a number, if the file leaves it unclear</source>
        <translation>Un&apos;intestazione o un numero, se il file è ambiguo</translation>
    </message>
    <message>
        <source>Every scope</source>
        <translation>Tutti gli ambiti</translation>
    </message>
    <message>
        <source>Give the store&apos;s name.</source>
        <translation>Indica il nome dell&apos;archivio.</translation>
    </message>
    <message>
        <source>Give the prefix.</source>
        <translation>Indica il prefisso.</translation>
    </message>
    <message>
        <source>Key lists (*.txt *.csv *.tsv *.jsonl);;All files (*)</source>
        <translation>Elenchi di chiavi (*.txt *.csv *.tsv *.jsonl);;Tutti i file (*)</translation>
    </message>
    <message>
        <source>Every store</source>
        <translation>Tutti gli archivi</translation>
    </message>
</context>
<context>
    <name>sk::KeysModel</name>
    <message>
        <source>Key</source>
        <translation>Chiave</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>eliminato</translation>
    </message>
</context>
<context>
    <name>sk::KeysPane</name>
    <message>
        <source>Keys</source>
        <translation>Chiavi</translation>
    </message>
    <message>
        <source>Prefix, or key and Enter</source>
        <translation>Prefisso, o chiave e Invio</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Ambito</translation>
    </message>
    <message>
        <source>Scope: pick one, or type its name</source>
        <translation>Ambito: scegline uno o digitane il nome</translation>
    </message>
    <message>
        <source>All scopes</source>
        <translation>Tutti gli ambiti</translation>
    </message>
    <message>
        <source>No store is picked</source>
        <translation>Nessun archivio scelto</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>%1 finora</translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s)</source>
        <translation>
            <numerusform>%Ln chiave</numerusform>
            <numerusform>%Ln chiavi</numerusform>
        </translation>
    </message>
    <message>
        <source>Look in all scopes</source>
        <translation>Cerca in tutti gli ambiti</translation>
    </message>
    <message>
        <source>No such store</source>
        <translation>Archivio inesistente</translation>
    </message>
    <message>
        <source>No keys here</source>
        <translation>Nessuna chiave qui</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Nessun risultato</translation>
    </message>
    <message>
        <source>No key starts with “%1”. Letter case counts.</source>
        <translation>Nessuna chiave inizia con “%1”. Le maiuscole contano.</translation>
    </message>
</context>
<context>
    <name>sk::LeaderboardPage</name>
    <message>
        <source>Find a key or player</source>
        <translation>Trova chiave o giocatore</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Ambito</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimo</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Massimo</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Classifica</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Nessun risultato</translation>
    </message>
    <message>
        <source>No value lies in that range.</source>
        <translation>Nessun valore rientra nell&apos;intervallo.</translation>
    </message>
    <message>
        <source>No entries here</source>
        <translation>Nessuna voce qui</translation>
    </message>
    <message>
        <source>Check the store&apos;s name and the scope. Letter case counts.</source>
        <translation>Controlla il nome dell&apos;archivio e l&apos;ambito. Le maiuscole contano.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Ordine</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>Decrescente</translation>
    </message>
    <message>
        <source>Lowest first</source>
        <translation>Crescente</translation>
    </message>
    <message>
        <source>New entry in %1</source>
        <translation>Nuova voce in %1</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Imposta %1</translation>
    </message>
    <message>
        <source>Increment %1</source>
        <translation>Incrementa %1</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Rivedi…</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Chiave</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Quantità</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valore</translation>
    </message>
</context>
<context>
    <name>sk::MainWindow</name>
    <message>
        <source>About Storekeeper</source>
        <translation>Informazioni su Storekeeper</translation>
    </message>
    <message>
        <source>Storekeeper %1

A browser and editor for Roblox data stores. It is not made or endorsed by Roblox.

It is built on Qt and on QScintilla, whose GPL version 3 covers this program.</source>
        <translation>Storekeeper %1

Uno strumento per esplorare e modificare gli archivi dati di Roblox. Non è realizzato né approvato da Roblox.

Si basa su Qt e su QScintilla, la cui licenza GPL versione 3 copre questo programma.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Lingua</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Lingua di sistema</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (tradotto da un modello IA)</translation>
    </message>
    <message>
        <source>The language changes the next time Storekeeper starts.</source>
        <translation>La lingua cambierà al prossimo avvio di Storekeeper.</translation>
    </message>
    <message>
        <source>%1 – Storekeeper</source>
        <translation>%1 – Storekeeper</translation>
    </message>
    <message>
        <source>Storekeeper</source>
        <translation>Storekeeper</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Apertura di %1…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifica…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Rimuovere “%1”?</translation>
    </message>
    <message>
        <source>Its key is taken out of the keychain. The game&apos;s data, the journal and unsaved edits stay.</source>
        <translation>La sua chiave viene tolta dal portachiavi. I dati del gioco, il registro e le modifiche non salvate restano.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reimposta</translation>
    </message>
    <message>
        <source>Reset the sample game?</source>
        <translation>Reimpostare il gioco di esempio?</translation>
    </message>
    <message>
        <source>Every change to it is lost, and its switches go off.</source>
        <translation>Tutte le modifiche vanno perse e gli interruttori si disattivano.</translation>
    </message>
    <message>
        <source>Generating the sample game…</source>
        <translation>Generazione del gioco di esempio…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Close with unfinished work?</source>
        <translation>Chiudere con lavoro in sospeso?</translation>
    </message>
</context>
<context>
    <name>sk::MergeDialog</name>
    <message>
        <source>(nothing)</source>
        <translation>(nulla)</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Unisci</translation>
    </message>
    <message>
        <source>Merge and review</source>
        <translation>Unisci e rivedi</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Percorso</translation>
    </message>
    <message>
        <source>When you opened it</source>
        <translation>All&apos;apertura</translation>
    </message>
    <message>
        <source>Stored now</source>
        <translation>Salvato ora</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Il tuo</translation>
    </message>
    <message>
        <source>All %1 others</source>
        <translation>Tutti gli altri %1</translation>
    </message>
    <message>
        <source>The entry changed while you were editing</source>
        <translation>La voce è cambiata mentre la modificavi</translation>
    </message>
    <message>
        <source>Changes to different paths are combined. For these, pick which value stands. Nothing is written yet.</source>
        <translation>Le modifiche a percorsi diversi vengono combinate. Per questi, scegli quale valore tenere. Non è ancora stato scritto nulla.</translation>
    </message>
    <message>
        <source>All as &amp;stored</source>
        <translation>Tutti i &amp;salvati</translation>
    </message>
    <message>
        <source>All &amp;yours</source>
        <translation>Tutti i &amp;tuoi</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
</context>
<context>
    <name>sk::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>sk::MetadataModel</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valore</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>Utenti</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attributi</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Scritta</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Creata</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Dimensione</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revisione</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 byte</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nessuno</translation>
    </message>
</context>
<context>
    <name>sk::PagedList</name>
    <message>
        <source>This list is incomplete. %1</source>
        <translation>Questo elenco è incompleto. %1</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Riprova</translation>
    </message>
</context>
<context>
    <name>sk::Placeholder</name>
    <message>
        <source>Loading…</source>
        <translation>Caricamento…</translation>
    </message>
    <message>
        <source>No permission</source>
        <translation>Permesso mancante</translation>
    </message>
    <message>
        <source>Could not load this</source>
        <translation>Impossibile caricare</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Riprova</translation>
    </message>
</context>
<context>
    <name>sk::PlayerModel</name>
    <message>
        <source>Entry</source>
        <translation>Voce</translation>
    </message>
    <message>
        <source>Presence</source>
        <translation>Presenza</translation>
    </message>
    <message>
        <source>Last save</source>
        <translation>Ultimo salvataggio</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Dimensione</translation>
    </message>
    <message>
        <source>Our changes</source>
        <translation>Nostre modifiche</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valore</translation>
    </message>
    <message>
        <source>Failed to load</source>
        <translation>Non caricata</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>Nessun dato</translation>
    </message>
</context>
<context>
    <name>sk::PlayerPage</name>
    <message>
        <source>The player&apos;s entries</source>
        <translation>Voci del giocatore</translation>
    </message>
    <message>
        <source>No such player</source>
        <translation>Giocatore inesistente</translation>
    </message>
    <message>
        <source>Where does a player&apos;s data live?</source>
        <translation>Dove sono i dati di un giocatore?</translation>
    </message>
    <message>
        <source>Edit templates…</source>
        <translation>Modifica modelli…</translation>
    </message>
    <message>
        <source>User %1</source>
        <translation>Utente %1</translation>
    </message>
    <message numerus="yes">
        <source>This page is incomplete: %n place(s) failed to load.</source>
        <translation>
            <numerusform>Questa pagina è incompleta: %Ln posizione non è stata caricata.</numerusform>
            <numerusform>Questa pagina è incompleta: %Ln posizioni non sono state caricate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>These places are proposed from the look of your keys.</source>
        <translation>Queste posizioni sono proposte in base alla forma delle tue chiavi.</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Rivedi…</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Conservale</translation>
    </message>
</context>
<context>
    <name>sk::Players</name>
    <message>
        <source>No key looks like a user id, so templates must say where a player&apos;s data lives.</source>
        <translation>Nessuna chiave sembra un ID utente, quindi servono modelli che indichino dove sono i dati di un giocatore.</translation>
    </message>
    <message>
        <source>A player who joined lately may have an id of their own in this game, unlike the one on their profile. The id from the game&apos;s own log works.</source>
        <translation>Un giocatore entrato di recente può avere un ID specifico per questo gioco, diverso da quello del profilo. L&apos;ID riportato nel log del gioco funziona.</translation>
    </message>
</context>
<context>
    <name>sk::QuestionForm</name>
    <message>
        <source>Path of interest</source>
        <translation>Percorso di interesse</translation>
    </message>
    <message>
        <source>Add a test</source>
        <translation>Aggiungi una condizione</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Confronto</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>contiene</translation>
    </message>
    <message>
        <source>exists</source>
        <translation>esiste</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>manca</translation>
    </message>
    <message>
        <source>Contains</source>
        <translation>Contiene</translation>
    </message>
    <message>
        <source>Contains this text</source>
        <translation>Contiene questo testo</translation>
    </message>
    <message>
        <source>Written after</source>
        <translation>Scritta dopo</translation>
    </message>
    <message>
        <source>Written before</source>
        <translation>Scritta prima</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>More paths to show, with commas between them</source>
        <translation>Altri percorsi da mostrare, separati da virgole</translation>
    </message>
    <message>
        <source>Lifetime users</source>
        <translation>Utenti totali</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Domanda</translation>
    </message>
    <message>
        <source>Entries that match</source>
        <translation>Voci corrispondenti</translation>
    </message>
    <message>
        <source>The highest values of a path</source>
        <translation>I valori più alti di un percorso</translation>
    </message>
    <message>
        <source>Item ids held by more than one player</source>
        <translation>ID di oggetti posseduti da più giocatori</translation>
    </message>
    <message>
        <source>The largest entries</source>
        <translation>Le voci più grandi</translation>
    </message>
    <message>
        <source>Survey of every path</source>
        <translation>Analisi di tutti i percorsi</translation>
    </message>
    <message>
        <source>Histogram of a path</source>
        <translation>Istogramma di un percorso</translation>
    </message>
    <message>
        <source>Storage report</source>
        <translation>Rapporto sullo spazio</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Archivio</translation>
    </message>
    <message>
        <source>In every store</source>
        <translation>In tutti gli archivi</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Percorso</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dove</translation>
    </message>
    <message>
        <source>And</source>
        <translation>E</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Query</translation>
    </message>
    <message>
        <source>Open a row for its histogram.</source>
        <translation>Apri una riga per vederne l&apos;istogramma.</translation>
    </message>
    <message>
        <source>Only the first 1,000 are listed.</source>
        <translation>Sono elencati solo i primi 1.000.</translation>
    </message>
</context>
<context>
    <name>sk::QueueModel</name>
    <message>
        <source>Queue</source>
        <translation>Coda</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Richiesta</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Voce</translation>
    </message>
    <message>
        <source>Why it waits</source>
        <translation>Motivo dell&apos;attesa</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Tentativo</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Prossimo</translation>
    </message>
    <message>
        <source>background</source>
        <translation>in background</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>tra %1</translation>
    </message>
</context>
<context>
    <name>sk::QueuePane</name>
    <message>
        <source>Queue</source>
        <translation>Coda</translation>
    </message>
    <message>
        <source>Retry now</source>
        <translation>Riprova ora</translation>
    </message>
    <message>
        <source>Ends the pause between attempts. The budget and Roblox&apos;s retry-after still hold.</source>
        <translation>Termina la pausa tra i tentativi. Il budget e il retry-after di Roblox restano validi.</translation>
    </message>
    <message>
        <source>Cancel request</source>
        <translation>Annulla richiesta</translation>
    </message>
    <message>
        <source>Resume all</source>
        <translation>Riprendi tutte</translation>
    </message>
    <message>
        <source>Pause all</source>
        <translation>Sospendi tutte</translation>
    </message>
    <message>
        <source>Nothing is waiting</source>
        <translation>Nulla in attesa</translation>
    </message>
</context>
<context>
    <name>sk::RequestQueue</name>
    <message>
        <source>Get</source>
        <translation>Lettura</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Scrittura</translation>
    </message>
    <message>
        <source>Ordered get</source>
        <translation>Lettura ordinata</translation>
    </message>
    <message>
        <source>Ordered set</source>
        <translation>Scrittura ordinata</translation>
    </message>
    <message>
        <source>The %1 queue already holds %2 requests (%3). Nothing was sent; try again when it has drained.</source>
        <translation>La coda %1 contiene già %2 richieste (%3). Non è stato inviato nulla; riprova quando si è svuotata.</translation>
    </message>
    <message>
        <source>The request was cancelled.</source>
        <translation>La richiesta è stata annullata.</translation>
    </message>
</context>
<context>
    <name>sk::RequestsModel</name>
    <message>
        <source>Time</source>
        <translation>Data e ora</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Stato</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Richiesta</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Voce</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Durata</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Dimensione</translation>
    </message>
    <message>
        <source>Limit headers</source>
        <translation>Header dei limiti</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nessuno</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>tentativo %1</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
</context>
<context>
    <name>sk::RequestsPane</name>
    <message>
        <source>Requests</source>
        <translation>Richieste</translation>
    </message>
    <message>
        <source>Filter by status, request or entry</source>
        <translation>Filtra per stato, richiesta o voce</translation>
    </message>
    <message>
        <source>Copy as curl</source>
        <translation>Copia come curl</translation>
    </message>
    <message>
        <source>The command reads the key from STOREKEEPER_API_KEY, and any body from body.json.</source>
        <translation>Il comando legge la chiave da STOREKEEPER_API_KEY e l&apos;eventuale corpo da body.json.</translation>
    </message>
    <message>
        <source>No requests yet</source>
        <translation>Ancora nessuna richiesta</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Nessun risultato</translation>
    </message>
</context>
<context>
    <name>sk::ReviewDialog</name>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Note for the journal, such as a ticket number (optional)</source>
        <translation>Nota per il registro, come il numero di un ticket (facoltativa)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The player is online. %1</source>
        <translation>Il giocatore è online. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) will change type, which the game may not expect.</source>
        <translation>
            <numerusform>%Ln valore cambierà tipo, e il gioco potrebbe non aspettarselo.</numerusform>
            <numerusform>%Ln valori cambieranno tipo, e il gioco potrebbe non aspettarselo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Going back %1. Untick what should stay as it is today.</source>
        <translation>Ritorno %1. Deseleziona ciò che deve restare com&apos;è ora.</translation>
    </message>
    <message>
        <source>Add %1 to whatever they have by then</source>
        <translation>Aggiungi %1 a quanto avrà in quel momento</translation>
    </message>
    <message>
        <source>Set to %1, unless they change it first</source>
        <translation>Imposta a %1, se non lo cambia prima</translation>
    </message>
    <message>
        <source>Tick &amp;all</source>
        <translation>Seleziona &amp;tutto</translation>
    </message>
    <message>
        <source>Tick &amp;none</source>
        <translation>&amp;Deseleziona tutto</translation>
    </message>
    <message>
        <source>Always &amp;keep this path</source>
        <translation>&amp;Mantieni sempre il percorso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Write anyway…</source>
        <translation>Scrivi comunque…</translation>
    </message>
    <message>
        <source>Apply when they leave</source>
        <translation>Applica quando esce</translation>
    </message>
    <message>
        <source>Select a change to the value first.</source>
        <translation>Seleziona prima una modifica al valore.</translation>
    </message>
    <message>
        <source>Rollbacks in this store now keep %1. Store Settings lists such paths.</source>
        <translation>Ora i ripristini in questo archivio mantengono %1. Questi percorsi sono elencati in Impostazioni archivio.</translation>
    </message>
    <message>
        <source>Undo the change</source>
        <translation>Inverti la modifica</translation>
    </message>
</context>
<context>
    <name>sk::RevisionView</name>
    <message>
        <source>That revision</source>
        <translation>Quella revisione</translation>
    </message>
    <message>
        <source>Roll back…</source>
        <translation>Ripristina…</translation>
    </message>
    <message>
        <source>Pick a version</source>
        <translation>Scegli una versione</translation>
    </message>
    <message>
        <source>One is compared with the current value. With Ctrl held, pick any two.</source>
        <translation>Viene confrontata con il valore attuale. Tieni premuto Ctrl per sceglierne due.</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Confronto tra %1 e %2</translation>
    </message>
    <message>
        <source>the deleted key</source>
        <translation>la chiave eliminata</translation>
    </message>
    <message>
        <source>the current value</source>
        <translation>il valore attuale</translation>
    </message>
</context>
<context>
    <name>sk::RowList</name>
    <message>
        <source>Path</source>
        <translation>Percorso</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valore</translation>
    </message>
</context>
<context>
    <name>sk::SandboxMenu</name>
    <message>
        <source>The &amp;Game</source>
        <translation>Il &amp;gioco</translation>
    </message>
    <message>
        <source>&amp;Faults</source>
        <translation>G&amp;uasti</translation>
    </message>
    <message>
        <source>&amp;Undocumented Behaviour</source>
        <translation>Comportamenti &amp;non documentati</translation>
    </message>
    <message>
        <source>Turn Everything &amp;Off</source>
        <translation>&amp;Disattiva tutto</translation>
    </message>
</context>
<context>
    <name>sk::ScoresModel</name>
    <message>
        <source>Rank</source>
        <translation>Pos.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Chiave</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valore</translation>
    </message>
    <message>
        <source>It lies outside the part of the list that is loaded.</source>
        <translation>Si trova fuori dalla parte caricata dell&apos;elenco.</translation>
    </message>
    <message>
        <source>Its place within the range. Roblox does not tell how many come before.</source>
        <translation>La sua posizione nell&apos;intervallo. Roblox non indica quanti vengono prima.</translation>
    </message>
</context>
<context>
    <name>sk::SearchPage</name>
    <message>
        <source>Results</source>
        <translation>Risultati</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Interrompi</translation>
    </message>
    <message>
        <source>S&amp;ort</source>
        <translation>&amp;Ordina</translation>
    </message>
    <message>
        <source>Chan&amp;ge these…</source>
        <translation>Mo&amp;difica queste…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Cerca</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln riga</numerusform>
            <numerusform>%Ln righe</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>%1 finora</translation>
    </message>
    <message>
        <source>The search was cancelled, so this is not all of the answer.</source>
        <translation>La ricerca è stata interrotta, quindi la risposta è parziale.</translation>
    </message>
    <message>
        <source>The answer is too large to show whole. Narrow it, or use the command line.</source>
        <translation>La risposta è troppo grande per mostrarla tutta. Restringila o usa la riga di comando.</translation>
    </message>
    <message>
        <source>Ask about this export</source>
        <translation>Interroga questa esportazione</translation>
    </message>
    <message>
        <source>A survey lists the paths. In a path, * stands for any item.</source>
        <translation>Un&apos;analisi elenca i percorsi. In un percorso, * sta per qualsiasi elemento.</translation>
    </message>
    <message>
        <source>Survey it</source>
        <translation>Analizzala</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Ricerca…</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Nessun risultato</translation>
    </message>
</context>
<context>
    <name>sk::SideBySideModel</name>
    <message>
        <source>Before</source>
        <translation>Prima</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Dopo</translation>
    </message>
    <message numerus="yes">
        <source>⋯ %n unchanged line(s)</source>
        <translation>
            <numerusform>⋯ %Ln riga invariata</numerusform>
            <numerusform>⋯ %Ln righe invariate</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sk::SidePanel</name>
    <message>
        <source>Versions</source>
        <translation>Versioni</translation>
    </message>
    <message>
        <source>No versions</source>
        <translation>Nessuna versione</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadati</translation>
    </message>
</context>
<context>
    <name>sk::StoresModel</name>
    <message>
        <source>Store</source>
        <translation>Archivio</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>ancora %1</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>eliminato</translation>
    </message>
</context>
<context>
    <name>sk::StoresPane</name>
    <message>
        <source>Filter stores</source>
        <translation>Filtra archivi</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>Archivi</translation>
    </message>
    <message>
        <source>No stores yet</source>
        <translation>Ancora nessun archivio</translation>
    </message>
    <message>
        <source>A store appears with its first entry.</source>
        <translation>Un archivio compare con la sua prima voce.</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Nessun risultato</translation>
    </message>
    <message>
        <source>No store&apos;s name holds “%1”.</source>
        <translation>Nessun nome di archivio contiene “%1”.</translation>
    </message>
    <message>
        <source>Ordered store</source>
        <translation>Archivio ordinato</translation>
    </message>
    <message>
        <source>Ordered stores</source>
        <translation>Archivi ordinati</translation>
    </message>
    <message>
        <source>Ordered</source>
        <translation>Ordinati</translation>
    </message>
</context>
<context>
    <name>sk::TemplatesModel</name>
    <message>
        <source>Store</source>
        <translation>Archivio</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Ambito</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Chiave</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Whole store</source>
        <translation>Intero archivio</translation>
    </message>
    <message>
        <source>Ordered entry</source>
        <translation>Voce ordinata</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Voce</translation>
    </message>
</context>
<context>
    <name>sk::TrafficMonitor</name>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>%1 queued</source>
        <translation>%1 in coda</translation>
    </message>
    <message>
        <source>%1 throttled for %2</source>
        <translation>%1: limitazione per %2</translation>
    </message>
    <message>
        <source>next in %1</source>
        <translation>prossima tra %1</translation>
    </message>
    <message>
        <source>slowed after a 429</source>
        <translation>ritmo ridotto dopo un 429</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 left as of %2</source>
        <translation>rimanenti: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>sk::ValueEditor</name>
    <message>
        <source>Size against Roblox&apos;s limit</source>
        <translation>Dimensione rispetto al limite di Roblox</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salva…</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Ta&amp;glia</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copia</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Incolla</translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation>Sostituzioni: %1</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>Valido</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 di %2</translation>
    </message>
    <message>
        <source>The text is not valid</source>
        <translation>Il testo non è valido</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Vai al punto</translation>
    </message>
    <message>
        <source>This value is one very long line</source>
        <translation>Questo valore è un&apos;unica riga molto lunga</translation>
    </message>
    <message>
        <source>Use the tree, or save the value to a file and load it back.</source>
        <translation>Usa l&apos;albero, oppure salva il valore in un file e ricaricalo.</translation>
    </message>
</context>
<context>
    <name>sk::VersionsModel</name>
    <message>
        <source>Save %1</source>
        <translation>Salvataggio %1</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versione</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>eliminato</translation>
    </message>
    <message>
        <source>local</source>
        <translation>locale</translation>
    </message>
    <message>
        <source>Roblox has dropped this version. This machine&apos;s journal holds it.</source>
        <translation>Roblox non conserva più questa versione. È nel registro di questo computer.</translation>
    </message>
    <message>
        <source>current</source>
        <translation>attuale</translation>
    </message>
</context>
<context>
    <name>sk::WaitLine</name>
    <message>
        <source>Roblox is slow to answer.</source>
        <translation>Roblox tarda a rispondere.</translation>
    </message>
</context>
<context>
    <name>sk::WelcomePage</name>
    <message>
        <source>Storekeeper</source>
        <translation>Storekeeper</translation>
    </message>
    <message>
        <source>Browse, edit and roll back Roblox data stores,
without losing anything.</source>
        <translation>Esplora, modifica e ripristina gli archivi dati di Roblox,
senza perdere nulla.</translation>
    </message>
    <message>
        <source>Try the sample game</source>
        <translation>Prova il gioco di esempio</translation>
    </message>
    <message>
        <source>Connect to my game</source>
        <translation>Connetti il mio gioco</translation>
    </message>
</context>
<context>
    <name>sk::Workspace</name>
    <message>
        <source>Connection: %1</source>
        <translation>Connessione: %1</translation>
    </message>
    <message>
        <source>Go to a player, key or command (%1)</source>
        <translation>Vai a giocatore, chiave o comando (%1)</translation>
    </message>
    <message>
        <source>Universe %1</source>
        <translation>Universo %1</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Coda</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Richieste</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Modifiche</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Operazioni</translation>
    </message>
    <message>
        <source>Dock</source>
        <translation>Pannello</translation>
    </message>
    <message>
        <source>Close the dock</source>
        <translation>Chiudi il pannello</translation>
    </message>
    <message>
        <source>%1 has unsaved edits. They will be here next time.</source>
        <translation>%1 ha modifiche non salvate. Le ritroverai la prossima volta.</translation>
    </message>
    <message>
        <source>%1 has unsaved edits, which will be LOST. %2</source>
        <translation>%1 ha modifiche non salvate, che andranno PERSE. %2</translation>
    </message>
    <message>
        <source>An edit to %1 waits for the player to leave. It goes on waiting next time.</source>
        <translation>Una modifica a %1 attende che il giocatore esca. Continuerà ad attendere la prossima volta.</translation>
    </message>
    <message>
        <source>A change to %1 is being sent. Its outcome will be found out next time.</source>
        <translation>È in corso l&apos;invio di una modifica a %1. L&apos;esito sarà verificato la prossima volta.</translation>
    </message>
    <message>
        <source>Job %1 is running. It can be resumed next time, but pausing it first leaves no write in doubt.</source>
        <translation>L&apos;operazione %1 è in corso. Si potrà riprendere la prossima volta, ma metterla prima in pausa evita scritture dall&apos;esito incerto.</translation>
    </message>
    <message>
        <source>See Changes</source>
        <translation>Vedi Modifiche</translation>
    </message>
    <message>
        <source>The network is down. Requests wait, and carry on when it returns.</source>
        <translation>Rete non disponibile. Le richieste attendono e ripartono quando torna.</translation>
    </message>
    <message>
        <source>The player left, and the waiting edit to %1 is applied.</source>
        <translation>Il giocatore è uscito e la modifica in attesa a %1 è stata applicata.</translation>
    </message>
    <message>
        <source>A waiting edit has stopped. %1</source>
        <translation>Una modifica in attesa si è interrotta. %1</translation>
    </message>
    <message>
        <source>Job %1: %2. %3</source>
        <translation>Operazione %1: %2. %3</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Apri</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) had been interrupted. Changes shows what became of each.</source>
        <translation>
            <numerusform>%Ln modifica era stata interrotta. Modifiche ne mostra l&apos;esito.</numerusform>
            <numerusform>%Ln modifiche erano state interrotte. Modifiche mostra l&apos;esito di ciascuna.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sk::Writer</name>
    <message>
        <source>The dead session lock is dropped, since keeping it would revive it and shut the player out.</source>
        <translation>Il blocco di sessione scaduto viene rimosso, perché mantenerlo lo riattiverebbe e impedirebbe l&apos;accesso al giocatore.</translation>
    </message>
    <message>
        <source>The player is online. Their game server will probably save over this change within minutes.</source>
        <translation>Il giocatore è online. Probabilmente il suo server di gioco sovrascriverà questa modifica entro pochi minuti.</translation>
    </message>
    <message>
        <source>The entry held this already.</source>
        <translation>La voce conteneva già questo valore.</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>Non è stato scritto nulla.</translation>
    </message>
    <message>
        <source>The game saved just before the delete. The journal holds that newer value.</source>
        <translation>Il gioco ha salvato subito prima dell&apos;eliminazione. Il registro contiene quel valore più recente.</translation>
    </message>
    <message>
        <source>The answer was lost, and the change was found in place by reading back.</source>
        <translation>La risposta è andata persa, ma alla rilettura la modifica è risultata applicata.</translation>
    </message>
    <message>
        <source>The store is back, but user %1 must be erased from it again. %2</source>
        <translation>L&apos;archivio è stato recuperato, ma l&apos;utente %1 va cancellato di nuovo. %2</translation>
    </message>
    <message>
        <source>User %1 has been erased, so their entry is deleted again.</source>
        <translation>L&apos;utente %1 è stato cancellato, quindi la sua voce viene eliminata di nuovo.</translation>
    </message>
    <message>
        <source>Save %1 was written, but the game will not load it until the ordered store has the entry %1 = %1. %2</source>
        <translation>Il salvataggio %1 è stato scritto, ma il gioco non lo caricherà finché l&apos;archivio ordinato non avrà la voce %1 = %1. %2</translation>
    </message>
    <message>
        <source>%1 has changed since it was read. Nothing was written.</source>
        <translation>La voce %1 è cambiata dopo la lettura. Non è stato scritto nulla.</translation>
    </message>
    <message>
        <source>%1 is an old DataStore2 save, which the game never loads. The newest is %2. Nothing was written.</source>
        <translation>%1 è un vecchio salvataggio DataStore2, che il gioco non carica mai. Il più recente è %2. Non è stato scritto nulla.</translation>
    </message>
    <message>
        <source>Its answer was lost, and someone else has written since.</source>
        <translation>La risposta è andata persa e nel frattempo ha scritto qualcun altro.</translation>
    </message>
</context>
</TS>
