<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>BulkDialog</name>
    <message>
        <source>Change many entries</source>
        <translation>Modifier plusieurs entrées</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Planifier</translation>
    </message>
    <message>
        <source>Add an edit</source>
        <translation>Ajouter une modification</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Set to</source>
        <translation>Définir à</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Déplacer vers</translation>
    </message>
    <message>
        <source>&amp;Overwrite entries that exist</source>
        <translation>Écra&amp;ser les entrées existantes</translation>
    </message>
    <message>
        <source>Roll back to a time</source>
        <translation>Rétablir à une date</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Undelete</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Modifications</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>3h ago, or 2027-01-02 14:30</source>
        <translation>3h ago, ou 2027-01-02 14:30</translation>
    </message>
    <message>
        <source>Only these paths</source>
        <translation>Ces chemins seuls</translation>
    </message>
    <message>
        <source>Everything; or paths with commas between them</source>
        <translation>Tout, ou des chemins séparés par des virgules</translation>
    </message>
    <message>
        <source>Keep these paths</source>
        <translation>Chemins à garder</translation>
    </message>
    <message>
        <source>To connection</source>
        <translation>Connexion cible</translation>
    </message>
    <message>
        <source>To store</source>
        <translation>Magasin cible</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Identique</translation>
    </message>
    <message>
        <source>To scope</source>
        <translation>Portée cible</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>facultatif</translation>
    </message>
    <message>
        <source>The plan reads every entry and writes nothing.</source>
        <translation>Le plan lit chaque entrée et n&apos;écrit rien.</translation>
    </message>
    <message>
        <source>Give the path, as in /Data/Coins.</source>
        <translation>Indiquez le chemin, par exemple /Data/Coins.</translation>
    </message>
    <message>
        <source>None; or paths such as /Data/Receipts</source>
        <translation>Aucun, ou des chemins comme /Data/Receipts</translation>
    </message>
</context>
<context>
    <name>ErasureDialog</name>
    <message>
        <source>Place</source>
        <translation>Emplacement</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>I &amp;understand that this cannot be undone</source>
        <translation>Je &amp;comprends que c&apos;est irréversible</translation>
    </message>
    <message>
        <source>&amp;Show what would be deleted</source>
        <translation>&amp;Voir ce qui serait supprimé</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Effacer</translation>
    </message>
    <message>
        <source>Save &amp;receipt…</source>
        <translation>Enregistrer le &amp;reçu…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Right to erasure</source>
        <translation>Droit à l&apos;effacement</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Demande</translation>
    </message>
    <message>
        <source>Paste Roblox&apos;s message or webhook body, or give user ids</source>
        <translation>Collez le message de Roblox ou le corps du webhook, ou indiquez des ID d&apos;utilisateur</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Emplacements</translation>
    </message>
    <message>
        <source>&amp;Templates…</source>
        <translation>&amp;Modèles…</translation>
    </message>
    <message>
        <source>%1 more are in the saved receipt.</source>
        <translation>Le reçu enregistré en contient %1 de plus.</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>An erasure does not guess where players&apos; data lives. Check the templates, and save them.</source>
        <translation>Un effacement ne devine pas où sont les données des joueurs. Vérifiez les modèles, puis enregistrez-les.</translation>
    </message>
    <message>
        <source>Erasing…</source>
        <translation>Effacement…</translation>
    </message>
    <message>
        <source>Save receipt</source>
        <translation>Enregistrer le reçu</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Texte (*.txt)</translation>
    </message>
</context>
<context>
    <name>Storekeeper</name>
    <message>
        <source>“%1” is not a time. Write 2027-01-02 14:30 (local), 2027-01-02T14:30:00Z or 3h ago.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas une date. Écrivez 2027-01-02 14:30 (heure locale), 2027-01-02T14:30:00Z ou 3h ago.</translation>
    </message>
    <message>
        <source>“%1” is in the future, or before 1970.</source>
        <translation>«&#xa0;%1&#xa0;» est dans le futur, ou avant 1970.</translation>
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
            <numerusform>%Ln jour</numerusform>
            <numerusform>%Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>just now</source>
        <translation>à l&apos;instant</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>il y a %1 min</translation>
    </message>
    <message>
        <source>today %1</source>
        <translation>aujourd&apos;hui %1</translation>
    </message>
    <message>
        <source>yesterday %1</source>
        <translation>hier %1</translation>
    </message>
    <message>
        <source>%1 local
%2</source>
        <translation>%1, heure locale
%2</translation>
    </message>
    <message>
        <source>%1 B</source>
        <translation>%1 o</translation>
    </message>
    <message>
        <source>%1 is larger than %2.</source>
        <translation>%1 dépasse %2.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 or UTF-16 text. Save it as UTF-8.</source>
        <translation>%1 n&apos;est pas du texte UTF-8 ou UTF-16. Enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Impossible d&apos;écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Dry run: there is nothing to change.</source>
        <translation>Simulation&#xa0;: il n&apos;y a rien à modifier.</translation>
    </message>
    <message>
        <source>Dry run: nothing was written.</source>
        <translation>Simulation&#xa0;: rien n&apos;a été écrit.</translation>
    </message>
    <message>
        <source>Only a dead lock can be released safely.</source>
        <translation>Seul un verrou expiré peut être libéré sans risque.</translation>
    </message>
    <message>
        <source>Use --wait to apply it when the player leaves.</source>
        <translation>Utilisez --wait pour l&apos;appliquer au départ du joueur.</translation>
    </message>
    <message>
        <source>The player is online. Waiting for them to leave; Ctrl-C gives up and writes nothing.</source>
        <translation>Le joueur est en ligne. En attente de son départ&#xa0;; Ctrl-C abandonne sans rien écrire.</translation>
    </message>
    <message>
        <source>Show what would change, and write nothing.</source>
        <translation>Afficher ce qui changerait, sans rien écrire.</translation>
    </message>
    <message>
        <source>If the player is online, apply it when they leave.</source>
        <translation>Si le joueur est en ligne, appliquer à son départ.</translation>
    </message>
    <message>
        <source>Write though the player is online; the game will probably save over it.</source>
        <translation>Écrire même si le joueur est en ligne&#xa0;; le jeu écrasera sans doute la modification.</translation>
    </message>
    <message>
        <source>Give --wait or --force, not both.</source>
        <translation>Indiquez --wait ou --force, pas les deux.</translation>
    </message>
    <message>
        <source>Written as change %1. To take it back: undo %1</source>
        <translation>Écrit en tant que modification %1. Pour l&apos;annuler&#xa0;: undo %1</translation>
    </message>
    <message>
        <source>There was nothing to change.</source>
        <translation>Il n&apos;y avait rien à modifier.</translation>
    </message>
    <message>
        <source>Give --scope or --all-scopes, not both.</source>
        <translation>Indiquez --scope ou --all-scopes, pas les deux.</translation>
    </message>
    <message>
        <source>Only names that start with this.</source>
        <translation>Seulement les noms qui commencent ainsi.</translation>
    </message>
    <message>
        <source>Include deleted ones; --json marks them.</source>
        <translation>Inclure les éléments supprimés&#xa0;; --json les signale.</translation>
    </message>
    <message>
        <source>List the standard stores.</source>
        <translation>Lister les magasins standard.</translation>
    </message>
    <message>
        <source>List a store&apos;s keys, as they arrive.</source>
        <translation>Lister les clés d&apos;un magasin, au fil de leur arrivée.</translation>
    </message>
    <message>
        <source>Every scope, as scope/key.</source>
        <translation>Toutes les portées, sous la forme portée/clé.</translation>
    </message>
    <message>
        <source>Print a value; with --json, its record.</source>
        <translation>Afficher une valeur&#xa0;; avec --json, son enregistrement.</translation>
    </message>
    <message>
        <source>Indent the value.</source>
        <translation>Indenter la valeur.</translation>
    </message>
    <message>
        <source>Give --revision or --at, not both.</source>
        <translation>Indiquez --revision ou --at, pas les deux.</translation>
    </message>
    <message>
        <source>Name the other entry, with --to-store, --to-scope, --to-key, --from or --from-universe.</source>
        <translation>Désignez l&apos;autre entrée avec --to-store, --to-scope, --to-key, --from ou --from-universe.</translation>
    </message>
    <message>
        <source>To replace it, add --overwrite.</source>
        <translation>Pour la remplacer, ajoutez --overwrite.</translation>
    </message>
    <message>
        <source>Nothing was written. To do it, add --apply.</source>
        <translation>Rien n&apos;a été écrit. Pour exécuter, ajoutez --apply.</translation>
    </message>
    <message>
        <source>The key to write to.</source>
        <translation>La clé où écrire.</translation>
    </message>
    <message>
        <source>Copy an entry, without its lock or queued messages.</source>
        <translation>Copier une entrée, sans son verrou ni ses messages en attente.</translation>
    </message>
    <message>
        <source>Tag the copy with this user id. Default: the one in its key.</source>
        <translation>Associer la copie à cet ID d&apos;utilisateur. Par défaut&#xa0;: celui de sa clé.</translation>
    </message>
    <message>
        <source>Copy all of a player&apos;s data to another user, or universe.</source>
        <translation>Copier toutes les données d&apos;un joueur vers un autre utilisateur ou univers.</translation>
    </message>
    <message>
        <source>Show how another entry, or the same one in another connection, differs.</source>
        <translation>Afficher les différences avec une autre entrée, ou la même dans une autre connexion.</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Entrée standard</translation>
    </message>
    <message>
        <source>To create it, add --create.</source>
        <translation>Pour la créer, ajoutez --create.</translation>
    </message>
    <message>
        <source>Add to a number, exactly.</source>
        <translation>Ajouter à un nombre, sans arrondi.</translation>
    </message>
    <message>
        <source>Remove a path.</source>
        <translation>Retirer un chemin.</translation>
    </message>
    <message>
        <source>Move or rename a path.</source>
        <translation>Déplacer ou renommer un chemin.</translation>
    </message>
    <message>
        <source>Give at least one of --set, --add, --remove and --move.</source>
        <translation>Indiquez au moins une option parmi --set, --add, --remove et --move.</translation>
    </message>
    <message>
        <source>Create the key if it is missing.</source>
        <translation>Créer la clé si elle n&apos;existe pas.</translation>
    </message>
    <message>
        <source>Write only if the entry is still this revision.</source>
        <translation>Écrire seulement si l&apos;entrée en est toujours à cette révision.</translation>
    </message>
    <message>
        <source>Write a file&apos;s value; - is standard input.</source>
        <translation>Écrire la valeur d&apos;un fichier&#xa0;; - désigne l&apos;entrée standard.</translation>
    </message>
    <message>
        <source>Change paths inside a value, in the order given.</source>
        <translation>Modifier des chemins dans une valeur, dans l&apos;ordre donné.</translation>
    </message>
    <message>
        <source>Add to an entry that is a number.</source>
        <translation>Ajouter à une entrée numérique.</translation>
    </message>
    <message>
        <source>Delete an entry.</source>
        <translation>Supprimer une entrée.</translation>
    </message>
    <message>
        <source>Bring back a deleted entry.</source>
        <translation>Restaurer une entrée supprimée.</translation>
    </message>
    <message>
        <source>Print results as JSON Lines.</source>
        <translation>Afficher les résultats en JSON Lines.</translation>
    </message>
    <message>
        <source>Show help.</source>
        <translation>Afficher l&apos;aide.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Afficher la version.</translation>
    </message>
    <message>
        <source>The scope. Default: global.</source>
        <translation>La portée. Par défaut&#xa0;: global.</translation>
    </message>
    <message>
        <source>Do it. Without this, the plan is printed and nothing is written.</source>
        <translation>Exécuter. Sans cette option, le plan est affiché et rien n&apos;est écrit.</translation>
    </message>
    <message>
        <source>Keep a note in the journal, such as a ticket number.</source>
        <translation>Garder une note dans le journal, par exemple un numéro de ticket.</translation>
    </message>
    <message>
        <source>A revision, as history lists it.</source>
        <translation>Une révision, telle que history la liste.</translation>
    </message>
    <message>
        <source>A time: RFC 3339, a local 2027-01-02 14:30, or 3h ago.</source>
        <translation>Une date&#xa0;: RFC 3339, 2027-01-02 14:30 en heure locale, ou 3h ago.</translation>
    </message>
    <message>
        <source>Browse and edit Roblox data stores.

Usage: storekeeper-cli COMMAND [arguments] [options]

Commands:</source>
        <translation>Parcourir et modifier les magasins de données Roblox.

Utilisation&#xa0;: storekeeper-cli COMMANDE [arguments] [options]

Commandes&#xa0;:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Options&#xa0;:</translation>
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
Exemples&#xa0;:
  storekeeper-cli --sandbox get PlayerData Player_1001
  storekeeper-cli --sandbox edit PlayerData Player_1001 --add /Data/Coins=500
  storekeeper-cli rollback --help

Codes de sortie&#xa0;: 0 terminé&#xa0;; 1 échec du service, du réseau ou d&apos;un fichier&#xa0;;
2 utilisation ou saisie incorrecte&#xa0;; 3 introuvable&#xa0;; 4 refus pour protéger les données&#xa0;;
5 résultat d&apos;une écriture inconnu&#xa0;; 6 une tâche a laissé des entrées non traitées.</translation>
    </message>
    <message>
        <source>Usage: storekeeper-cli %1 [options]

%2</source>
        <translation>Utilisation&#xa0;: storekeeper-cli %1 [options]

%2</translation>
    </message>
    <message>
        <source>Options of every command:</source>
        <translation>Options communes à toutes les commandes&#xa0;:</translation>
    </message>
    <message>
        <source>
Example:
  storekeeper-cli %1</source>
        <translation>
Exemple&#xa0;:
  storekeeper-cli %1</translation>
    </message>
    <message numerus="yes">
        <source>This costs %n read(s).</source>
        <translation>
            <numerusform>Cela coûte %Ln lecture.</numerusform>
            <numerusform>Cela coûte %Ln lectures.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say what to go back to, with --revision or --at.</source>
        <translation>Indiquez à quoi revenir, avec --revision ou --at.</translation>
    </message>
    <message>
        <source>Going back to the revision of %1.</source>
        <translation>Retour à la révision du %1.</translation>
    </message>
    <message>
        <source>Restore only this path. It can be repeated.</source>
        <translation>Ne rétablir que ce chemin. Option répétable.</translation>
    </message>
    <message>
        <source>Keep today&apos;s value at this path. It can be repeated.</source>
        <translation>Garder la valeur actuelle de ce chemin. Option répétable.</translation>
    </message>
    <message>
        <source>List revisions, newest first.</source>
        <translation>Lister les révisions, les plus récentes d&apos;abord.</translation>
    </message>
    <message>
        <source>Show what this path held in each, for one read apiece.</source>
        <translation>Afficher la valeur de ce chemin dans chacune, pour une lecture par révision.</translation>
    </message>
    <message>
        <source>Show changes by path; the second defaults to current.</source>
        <translation>Afficher les modifications par chemin&#xa0;; la seconde révision est par défaut l&apos;actuelle.</translation>
    </message>
    <message>
        <source>Restore an earlier revision, or chosen paths of it.</source>
        <translation>Rétablir une révision antérieure, ou certains de ses chemins.</translation>
    </message>
    <message>
        <source>--%1 is empty.</source>
        <translation>--%1 est vide.</translation>
    </message>
    <message>
        <source>--keys goes with exactly one store, and without --prefix or --all-scopes.</source>
        <translation>--keys s&apos;utilise avec un seul magasin, sans --prefix ni --all-scopes.</translation>
    </message>
    <message>
        <source>Say where to, with --to FILE.</source>
        <translation>Indiquez la destination avec --to FICHIER.</translation>
    </message>
    <message>
        <source>This universe has no unfinished job.</source>
        <translation>Cet univers n&apos;a aucune tâche inachevée.</translation>
    </message>
    <message>
        <source>Job %1 is only a plan. Apply it in the window, or give its command with --apply.</source>
        <translation>La tâche %1 n&apos;est qu&apos;un plan. Appliquez-la dans la fenêtre, ou relancez sa commande avec --apply.</translation>
    </message>
    <message>
        <source>Only keys that start with this.</source>
        <translation>Seulement les clés qui commencent ainsi.</translation>
    </message>
    <message>
        <source>The key file&apos;s column, by heading or number.</source>
        <translation>La colonne du fichier de clés, par en-tête ou par numéro.</translation>
    </message>
    <message>
        <source>Every scope.</source>
        <translation>Toutes les portées.</translation>
    </message>
    <message>
        <source>A .sqlite, .jsonl or .csv file. The same command resumes.</source>
        <translation>Un fichier .sqlite, .jsonl ou .csv. La même commande reprend l&apos;export.</translation>
    </message>
    <message>
        <source>An ordered store to export. It can be repeated.</source>
        <translation>Un magasin ordonné à exporter. Option répétable.</translation>
    </message>
    <message>
        <source>In CSV, a path to give a column, in place of the whole value. It can be repeated.</source>
        <translation>En CSV, un chemin à mettre en colonne, au lieu de toute la valeur. Option répétable.</translation>
    </message>
    <message>
        <source>Import an export or an OpenCloudTools dump into the connected universe.</source>
        <translation>Importer un export ou un dump OpenCloudTools dans l&apos;univers connecté.</translation>
    </message>
    <message>
        <source>Change paths in many entries.</source>
        <translation>Modifier des chemins dans plusieurs entrées.</translation>
    </message>
    <message>
        <source>Roll many entries back to a time.</source>
        <translation>Rétablir plusieurs entrées à une date.</translation>
    </message>
    <message>
        <source>Delete many entries.</source>
        <translation>Supprimer plusieurs entrées.</translation>
    </message>
    <message>
        <source>Bring back many deleted entries.</source>
        <translation>Restaurer plusieurs entrées supprimées.</translation>
    </message>
    <message>
        <source>Copy many entries to another store or scope, or from another universe.</source>
        <translation>Copier plusieurs entrées vers un autre magasin ou une autre portée, ou depuis un autre univers.</translation>
    </message>
    <message>
        <source>List the jobs, or what one of them left undone.</source>
        <translation>Lister les tâches, ou ce que l&apos;une d&apos;elles n&apos;a pas traité.</translation>
    </message>
    <message>
        <source>Carry on with a job, and retry what was locked or failed; by default the newest unfinished one.</source>
        <translation>Reprendre une tâche (par défaut, la dernière inachevée) et réessayer les entrées verrouillées ou en échec.</translation>
    </message>
    <message>
        <source>Forget a job. What it changed stays, and can then be undone only entry by entry.</source>
        <translation>Oublier une tâche. Ses modifications restent, et ne s&apos;annulent plus qu&apos;entrée par entrée.</translation>
    </message>
    <message>
        <source>List the journal, or show one change. --json gives an audit trail.</source>
        <translation>Lister le journal, ou afficher une modification. --json fournit une piste d&apos;audit.</translation>
    </message>
    <message>
        <source>Only changes whose store, key, edit, note or author holds this.</source>
        <translation>Seulement les modifications dont le magasin, la clé, le détail, la note ou l&apos;auteur contient ceci.</translation>
    </message>
    <message>
        <source>Undo a change or, with --apply, a whole job; by default the newest.</source>
        <translation>Annuler une modification ou, avec --apply, toute une tâche&#xa0;; par défaut, la plus récente.</translation>
    </message>
    <message>
        <source>Cancel an edit that waits for a player to leave.</source>
        <translation>Annuler une modification qui attend le départ d&apos;un joueur.</translation>
    </message>
    <message>
        <source>Say whether the player is online, and why they might not load.</source>
        <translation>Indiquer si le joueur est en ligne, et ce qui pourrait empêcher son chargement.</translation>
    </message>
    <message>
        <source>Release a dead session lock.</source>
        <translation>Libérer un verrou de session expiré.</translation>
    </message>
    <message>
        <source>Seconds after which a lock counts as dead.</source>
        <translation>Secondes au bout desquelles un verrou est considéré comme expiré.</translation>
    </message>
    <message>
        <source>Forget the rules first.</source>
        <translation>Oublier d&apos;abord les règles.</translation>
    </message>
    <message>
        <source>User %1 %2</source>
        <translation>Utilisateur %1 %2</translation>
    </message>
    <message>
        <source>This is incomplete: %1 could not be read. %2</source>
        <translation>Résultat incomplet&#xa0;: impossible de lire %1. %2</translation>
    </message>
    <message>
        <source>User %1 has no data in the places that the templates name.</source>
        <translation>L&apos;utilisateur %1 n&apos;a aucune donnée aux emplacements indiqués par les modèles.</translation>
    </message>
    <message>
        <source>These are not saved. To keep them, add --save.</source>
        <translation>Ces modèles ne sont pas enregistrés. Pour les garder, ajoutez --save.</translation>
    </message>
    <message>
        <source>Give user ids or --request, one of the two.</source>
        <translation>Indiquez soit des ID d&apos;utilisateur, soit --request.</translation>
    </message>
    <message>
        <source>An erasure cannot be undone, so it does not guess where players&apos; data lives. Check the output of “templates”, and keep it with “templates --save”, or give --templates FILE.</source>
        <translation>Un effacement est irréversible&#xa0;; il ne devine donc pas où sont les données des joueurs. Vérifiez la sortie de «&#xa0;templates&#xa0;» et gardez-la avec «&#xa0;templates --save&#xa0;», ou indiquez --templates FICHIER.</translation>
    </message>
    <message>
        <source>Show everything stored for a user id, a name or a profile&apos;s address.</source>
        <translation>Afficher tout ce qui est stocké pour un ID d&apos;utilisateur, un nom ou l&apos;adresse d&apos;un profil.</translation>
    </message>
    <message>
        <source>Print where players&apos; data lives: a file&apos;s templates, the saved ones, or proposed ones.</source>
        <translation>Afficher où sont les données des joueurs&#xa0;: modèles d&apos;un fichier, enregistrés ou proposés.</translation>
    </message>
    <message>
        <source>Propose them afresh from the keys.</source>
        <translation>Les proposer à nouveau d&apos;après les clés.</translation>
    </message>
    <message>
        <source>Keep them for this universe.</source>
        <translation>Les garder pour cet univers.</translation>
    </message>
    <message>
        <source>Erase players for good, here and on Roblox, and print a receipt.</source>
        <translation>Effacer définitivement des joueurs, ici et sur Roblox, et afficher un reçu.</translation>
    </message>
    <message>
        <source>Roblox&apos;s message or webhook body, in place of ids; - is standard input.</source>
        <translation>Le message de Roblox ou le corps du webhook, au lieu des ID&#xa0;; - désigne l&apos;entrée standard.</translation>
    </message>
    <message>
        <source>Where players&apos; data lives, in Roblox&apos;s format. Default: the saved ones.</source>
        <translation>Où sont les données des joueurs, au format de Roblox. Par défaut&#xa0;: les modèles enregistrés.</translation>
    </message>
    <message>
        <source>No templates are saved, so these places are proposed from the keys. To keep them: templates --save</source>
        <translation>Aucun modèle n&apos;est enregistré&#xa0;; ces emplacements sont proposés d&apos;après les clés. Pour les garder&#xa0;: templates --save</translation>
    </message>
    <message>
        <source>Replace what is there already.</source>
        <translation>Remplacer ce qui existe déjà.</translation>
    </message>
    <message>
        <source>The store to write to.</source>
        <translation>Le magasin où écrire.</translation>
    </message>
    <message>
        <source>The scope to write to.</source>
        <translation>La portée où écrire.</translation>
    </message>
    <message>
        <source>Read from this saved connection. What is written goes to the connected universe.</source>
        <translation>Lire depuis cette connexion enregistrée. Les écritures vont à l&apos;univers connecté.</translation>
    </message>
    <message>
        <source>Read from this universe, with the same key.</source>
        <translation>Lire depuis cet univers, avec la même clé.</translation>
    </message>
    <message>
        <source>Give --from or --from-universe, not both.</source>
        <translation>Indiquez --from ou --from-universe, pas les deux.</translation>
    </message>
    <message>
        <source>This machine, in the last minute (the game&apos;s own requests cannot be seen)</source>
        <translation>Cette machine, sur la dernière minute (les requêtes du jeu ne sont pas visibles)</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Utilisé</translation>
    </message>
    <message>
        <source>Allowance</source>
        <translation>Allocation</translation>
    </message>
    <message>
        <source>That names no error code that Storekeeper knows.</source>
        <translation>Cela ne désigne aucun code d&apos;erreur connu de Storekeeper.</translation>
    </message>
    <message>
        <source>Work out the experience&apos;s, a server&apos;s and the storage limits.</source>
        <translation>Calculer les limites de l&apos;expérience, d&apos;un serveur et du stockage.</translation>
    </message>
    <message>
        <source>Players on one server. Default: those online, up to 20.</source>
        <translation>Joueurs sur un serveur. Par défaut&#xa0;: ceux en ligne, jusqu&apos;à 20.</translation>
    </message>
    <message>
        <source>Users who have ever played, for the storage limit.</source>
        <translation>Utilisateurs ayant déjà joué, pour la limite de stockage.</translation>
    </message>
    <message>
        <source>Explain an error&apos;s number or name, or a line from a log.</source>
        <translation>Expliquer le numéro ou le nom d&apos;une erreur, ou une ligne de log.</translation>
    </message>
    <message>
        <source>Usage: storekeeper-cli %1 %2
Example: storekeeper-cli %3</source>
        <translation>Utilisation&#xa0;: storekeeper-cli %1 %2
Exemple&#xa0;: storekeeper-cli %3</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 est vide.</translation>
    </message>
    <message>
        <source>The network is down. Trying again…</source>
        <translation>Le réseau est indisponible. Nouvel essai…</translation>
    </message>
    <message>
        <source>%1; waiting %2.</source>
        <translation>%1&#xa0;; attente de %2.</translation>
    </message>
    <message>
        <source>Say which game: --sandbox, --connection NAME or --universe ID.</source>
        <translation>Indiquez le jeu&#xa0;: --sandbox, --connection NOM ou --universe ID.</translation>
    </message>
    <message>
        <source>Change %1 to %2 was interrupted. Its outcome: %3.</source>
        <translation>La modification %1 de %2 a été interrompue. Résultat&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Say which: %1.</source>
        <translation>Précisez&#xa0;: %1.</translation>
    </message>
    <message>
        <source>See --help.</source>
        <translation>Voir --help.</translation>
    </message>
    <message>
        <source>Give a command. See storekeeper-cli --help.</source>
        <translation>Indiquez une commande. Voir storekeeper-cli --help.</translation>
    </message>
    <message>
        <source>There is no command “%1”. See storekeeper-cli --help.</source>
        <translation>La commande «&#xa0;%1&#xa0;» n&apos;existe pas. Voir storekeeper-cli --help.</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>Impossible d&apos;écrire la sortie&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 de plus</translation>
    </message>
    <message>
        <source>Job %1: %2.</source>
        <translation>Tâche %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>To go on: resume %1</source>
        <translation>Pour continuer&#xa0;: resume %1</translation>
    </message>
    <message>
        <source>To retry what was locked or failed: resume %1</source>
        <translation>Pour réessayer les entrées verrouillées ou en échec&#xa0;: resume %1</translation>
    </message>
    <message>
        <source>To take it back: undo %1 --apply</source>
        <translation>Pour l&apos;annuler&#xa0;: undo %1 --apply</translation>
    </message>
    <message>
        <source>This file is incomplete. What it does hold can be imported.</source>
        <translation>Ce fichier est incomplet. Ce qu&apos;il contient peut être importé.</translation>
    </message>
    <message>
        <source>Pause after changing this many entries; resume does the rest.</source>
        <translation>Faire une pause après ce nombre d&apos;entrées modifiées&#xa0;; resume fait le reste.</translation>
    </message>
    <message>
        <source>Take a snapshot first, so that Roblox keeps each version that is replaced.</source>
        <translation>Prendre d&apos;abord un instantané, pour que Roblox garde chaque version remplacée.</translation>
    </message>
    <message>
        <source>A job takes neither --wait nor --force. It lists online players, and resume retries them.</source>
        <translation>Une tâche n&apos;accepte ni --wait ni --force. Elle liste les joueurs en ligne, et resume réessaie leurs entrées.</translation>
    </message>
    <message>
        <source>Carrying on with job %1.</source>
        <translation>Reprise de la tâche %1.</translation>
    </message>
    <message>
        <source>To apply it:</source>
        <translation>Pour l&apos;appliquer&#xa0;:</translation>
    </message>
    <message>
        <source>Only the first %1 entries&apos; changes are shown; --json gives them all.</source>
        <translation>Seules les modifications des %1 premières entrées sont affichées&#xa0;; --json les donne toutes.</translation>
    </message>
    <message>
        <source>Give one of --highest, --shared and --largest.</source>
        <translation>Indiquez une seule option parmi --highest, --shared et --largest.</translation>
    </message>
    <message>
        <source>Only this store.</source>
        <translation>Seulement ce magasin.</translation>
    </message>
    <message>
        <source>Only values that hold this text, in any letter case.</source>
        <translation>Seulement les valeurs contenant ce texte, quelle que soit la casse.</translation>
    </message>
    <message>
        <source>Only entries last written at or after this time.</source>
        <translation>Seulement les entrées dont la dernière écriture est à cette date ou après.</translation>
    </message>
    <message>
        <source>Only entries last written at or before this time.</source>
        <translation>Seulement les entrées dont la dernière écriture est à cette date ou avant.</translation>
    </message>
    <message>
        <source>A path to show as a column. It can be repeated.</source>
        <translation>Un chemin à afficher en colonne. Option répétable.</translation>
    </message>
    <message>
        <source>The entries with the highest numbers at this path.</source>
        <translation>Les entrées ayant les nombres les plus élevés à ce chemin.</translation>
    </message>
    <message>
        <source>Values at this path that more than one entry holds.</source>
        <translation>Les valeurs de ce chemin communes à plusieurs entrées.</translation>
    </message>
    <message>
        <source>The largest entries.</source>
        <translation>Les entrées les plus volumineuses.</translation>
    </message>
    <message>
        <source>Stop after this many.</source>
        <translation>S&apos;arrêter à ce nombre.</translation>
    </message>
    <message>
        <source>Run read-only SQL on a .sqlite export.</source>
        <translation>Exécuter du SQL en lecture seule sur un export .sqlite.</translation>
    </message>
    <message>
        <source>Print the columns&apos; names first.</source>
        <translation>Afficher d&apos;abord le nom des colonnes.</translation>
    </message>
    <message>
        <source>Find entries in a .sqlite export by value. The output serves as a key file.</source>
        <translation>Chercher des entrées par valeur dans un export .sqlite. La sortie peut servir de fichier de clés.</translation>
    </message>
    <message>
        <source>List each path&apos;s types, frequency and range in a .sqlite export.</source>
        <translation>Lister les types, la fréquence et la plage de chaque chemin d&apos;un export .sqlite.</translation>
    </message>
    <message>
        <source>Show this path&apos;s histogram instead.</source>
        <translation>Afficher plutôt l&apos;histogramme de ce chemin.</translation>
    </message>
    <message>
        <source>Estimate each store&apos;s compressed size against Roblox&apos;s allowance.</source>
        <translation>Estimer la taille compressée de chaque magasin, face à l&apos;allocation de Roblox.</translation>
    </message>
    <message>
        <source>How many users have ever played.</source>
        <translation>Le nombre d&apos;utilisateurs ayant déjà joué.</translation>
    </message>
    <message>
        <source>The sandbox has no such switch. --switches lists them.</source>
        <translation>Le bac à sable n&apos;a pas ce réglage. --switches en donne la liste.</translation>
    </message>
    <message>
        <source>on: %1</source>
        <translation>activé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Serving the sample game as universe %1; any API key will do. Ctrl-C stops it.</source>
        <translation>Le jeu d&apos;exemple est servi comme univers %1&#xa0;; toute clé d&apos;API convient. Ctrl-C l&apos;arrête.</translation>
    </message>
    <message>
        <source>List the saved connections. The window adds them.</source>
        <translation>Lister les connexions enregistrées. Elles s&apos;ajoutent dans la fenêtre.</translation>
    </message>
    <message>
        <source>Serve the sample game on loopback, or adjust it.</source>
        <translation>Servir le jeu d&apos;exemple en boucle locale, ou le régler.</translation>
    </message>
    <message>
        <source>The port to serve on. Default: any free one.</source>
        <translation>Le port d&apos;écoute. Par défaut&#xa0;: un port libre.</translation>
    </message>
    <message>
        <source>Generate the game afresh. Without --port, then exit.</source>
        <translation>Régénérer le jeu. Sans --port, quitter ensuite.</translation>
    </message>
    <message>
        <source>Set a switch to on, off or a number. Without --port, then exit.</source>
        <translation>Mettre un réglage à on, à off ou à un nombre. Sans --port, quitter ensuite.</translation>
    </message>
    <message>
        <source>List the switches.</source>
        <translation>Lister les réglages.</translation>
    </message>
    <message>
        <source>%1 is deleted, and can be undeleted for 30 days.</source>
        <translation>%1 est supprimé, et peut être restauré pendant 30 jours.</translation>
    </message>
    <message>
        <source>This deletes the store %1 with all of its entries. The game cannot use it until it is undeleted, which is possible for 30 days.</source>
        <translation>Cela supprime le magasin %1 et toutes ses entrées. Le jeu ne pourra plus l&apos;utiliser avant sa restauration, possible pendant 30 jours.</translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <translation>%1 est restauré.</translation>
    </message>
    <message>
        <source>List an ordered store, highest first.</source>
        <translation>Lister un magasin ordonné, par ordre décroissant.</translation>
    </message>
    <message>
        <source>Lowest first.</source>
        <translation>Par ordre croissant.</translation>
    </message>
    <message>
        <source>The lowest value to list.</source>
        <translation>La plus petite valeur à lister.</translation>
    </message>
    <message>
        <source>The highest value to list.</source>
        <translation>La plus grande valeur à lister.</translation>
    </message>
    <message>
        <source>Print an ordered entry.</source>
        <translation>Afficher une entrée ordonnée.</translation>
    </message>
    <message>
        <source>Set or create an ordered entry.</source>
        <translation>Définir ou créer une entrée ordonnée.</translation>
    </message>
    <message>
        <source>Add to an ordered entry.</source>
        <translation>Ajouter à une entrée ordonnée.</translation>
    </message>
    <message>
        <source>Delete an ordered entry.</source>
        <translation>Supprimer une entrée ordonnée.</translation>
    </message>
    <message>
        <source>Delete a whole store.</source>
        <translation>Supprimer un magasin entier.</translation>
    </message>
    <message>
        <source>Bring back a deleted store.</source>
        <translation>Restaurer un magasin supprimé.</translation>
    </message>
    <message>
        <source>Make the next write to each key keep the version before it.</source>
        <translation>Faire en sorte que la prochaine écriture de chaque clé garde la version précédente.</translation>
    </message>
    <message>
        <source>%1 was not found.</source>
        <translation>%1 est introuvable.</translation>
    </message>
    <message>
        <source>The service&apos;s reply is incomplete or damaged.</source>
        <translation>La réponse du service est incomplète ou endommagée.</translation>
    </message>
    <message>
        <source>%1 was not found: it has been deleted.</source>
        <translation>%1 est introuvable&#xa0;: l&apos;élément a été supprimé.</translation>
    </message>
    <message>
        <source>list stores</source>
        <translation>lister magasins</translation>
    </message>
    <message>
        <source>list keys</source>
        <translation>lister clés</translation>
    </message>
    <message>
        <source>list revisions</source>
        <translation>lister révisions</translation>
    </message>
    <message>
        <source>get entry</source>
        <translation>lire entrée</translation>
    </message>
    <message>
        <source>create entry</source>
        <translation>créer entrée</translation>
    </message>
    <message>
        <source>update entry</source>
        <translation>modifier entrée</translation>
    </message>
    <message>
        <source>delete entry</source>
        <translation>supprimer entrée</translation>
    </message>
    <message>
        <source>delete store</source>
        <translation>supprimer magasin</translation>
    </message>
    <message>
        <source>undelete store</source>
        <translation>restaurer magasin</translation>
    </message>
    <message>
        <source>take snapshot</source>
        <translation>prendre instantané</translation>
    </message>
    <message>
        <source>list ordered</source>
        <translation>lister (ordonné)</translation>
    </message>
    <message>
        <source>get ordered</source>
        <translation>lire (ordonné)</translation>
    </message>
    <message>
        <source>create ordered</source>
        <translation>créer (ordonné)</translation>
    </message>
    <message>
        <source>update ordered</source>
        <translation>modifier (ordonné)</translation>
    </message>
    <message>
        <source>increment ordered</source>
        <translation>incrémenter (ordonné)</translation>
    </message>
    <message>
        <source>delete ordered</source>
        <translation>supprimer (ordonné)</translation>
    </message>
    <message>
        <source>v1 list keys</source>
        <translation>v1 lister clés</translation>
    </message>
    <message>
        <source>v1 list revisions</source>
        <translation>v1 lister révisions</translation>
    </message>
    <message>
        <source>v1 get entry</source>
        <translation>v1 lire entrée</translation>
    </message>
    <message>
        <source>v1 get revision</source>
        <translation>v1 lire révision</translation>
    </message>
    <message>
        <source>v1 set entry</source>
        <translation>v1 écrire entrée</translation>
    </message>
    <message>
        <source>v1 delete entry</source>
        <translation>v1 supprimer entrée</translation>
    </message>
    <message>
        <source>look up game</source>
        <translation>chercher jeu</translation>
    </message>
    <message>
        <source>look up place</source>
        <translation>chercher lieu</translation>
    </message>
    <message>
        <source>look up users</source>
        <translation>chercher utilisateurs</translation>
    </message>
    <message>
        <source>inspect API key</source>
        <translation>inspecter clé d&apos;API</translation>
    </message>
    <message>
        <source>read entries</source>
        <translation>lire les entrées</translation>
    </message>
    <message>
        <source>list versions</source>
        <translation>lister les versions</translation>
    </message>
    <message>
        <source>read versions</source>
        <translation>lire les versions</translation>
    </message>
    <message>
        <source>read ordered stores</source>
        <translation>lire les magasins ordonnés</translation>
    </message>
    <message>
        <source>save and roll back</source>
        <translation>enregistrer et rétablir</translation>
    </message>
    <message>
        <source>create and undelete entries</source>
        <translation>créer et restaurer des entrées</translation>
    </message>
    <message>
        <source>delete entries</source>
        <translation>supprimer des entrées</translation>
    </message>
    <message>
        <source>start a new store</source>
        <translation>créer un magasin</translation>
    </message>
    <message>
        <source>change ordered stores</source>
        <translation>modifier les magasins ordonnés</translation>
    </message>
    <message>
        <source>delete and undelete stores</source>
        <translation>supprimer et restaurer des magasins</translation>
    </message>
    <message>
        <source>take snapshots</source>
        <translation>prendre des instantanés</translation>
    </message>
    <message>
        <source>The service&apos;s listing goes round in a circle.</source>
        <translation>La liste renvoyée par le service tourne en boucle.</translation>
    </message>
    <message>
        <source>Names cannot be looked up just now, but a user id still works. %1</source>
        <translation>La recherche par nom est indisponible pour le moment, mais un ID d&apos;utilisateur fonctionne. %1</translation>
    </message>
    <message>
        <source>No Roblox user is called “%1”. A display name is not a user name.</source>
        <translation>Aucun utilisateur Roblox ne s&apos;appelle «&#xa0;%1&#xa0;». Un nom d&apos;affichage n&apos;est pas un nom d&apos;utilisateur.</translation>
    </message>
    <message>
        <source>Roblox knows no game with the id %1.</source>
        <translation>Roblox ne connaît aucun jeu d&apos;ID %1.</translation>
    </message>
    <message>
        <source>Give the game&apos;s universe id, a place id, or the address of its page on roblox.com.</source>
        <translation>Indiquez l&apos;ID d&apos;univers du jeu, un ID de lieu ou l&apos;adresse de sa page sur roblox.com.</translation>
    </message>
    <message>
        <source>Open Cloud cannot address the ordered store %1: a name holds a slash, and ordered stores have no other route.</source>
        <translation>Open Cloud ne peut pas atteindre le magasin ordonné %1&#xa0;: un nom contient une barre oblique, et les magasins ordonnés n&apos;ont pas d&apos;autre route.</translation>
    </message>
    <message>
        <source>The minimum is above the maximum.</source>
        <translation>Le minimum est supérieur au maximum.</translation>
    </message>
    <message>
        <source>A snapshot was taken at %1. The next write to each key keeps the version before it.</source>
        <translation>Un instantané a été pris le %1. La prochaine écriture de chaque clé gardera la version précédente.</translation>
    </message>
    <message>
        <source>Today&apos;s snapshot had been taken already, at %1. Roblox allows one each UTC day.</source>
        <translation>L&apos;instantané du jour a déjà été pris, le %1. Roblox en autorise un par jour UTC.</translation>
    </message>
    <message>
        <source>A write may have landed all the same: read the entry before sending it again.</source>
        <translation>Une écriture a pu aboutir malgré tout&#xa0;: lisez l&apos;entrée avant de la renvoyer.</translation>
    </message>
    <message>
        <source>The request is malformed, a created key exists already, or the store is deleted.</source>
        <translation>La requête est mal formée, la clé à créer existe déjà ou le magasin est supprimé.</translation>
    </message>
    <message>
        <source>Read the message that came with it.</source>
        <translation>Lisez le message qui l&apos;accompagne.</translation>
    </message>
    <message>
        <source>The API key is wrong, disabled or expired.</source>
        <translation>La clé d&apos;API est incorrecte, désactivée ou expirée.</translation>
    </message>
    <message>
        <source>Check it on the Creator Dashboard. A key left unused for 60 days expires.</source>
        <translation>Vérifiez-la dans le Creator Dashboard. Une clé inutilisée pendant 60 jours expire.</translation>
    </message>
    <message>
        <source>The API key lacks a permission, or is not for this universe.</source>
        <translation>Il manque une autorisation à la clé d&apos;API, ou elle n&apos;est pas pour cet univers.</translation>
    </message>
    <message>
        <source>Test the connection to see which are missing.</source>
        <translation>Testez la connexion pour voir lesquelles manquent.</translation>
    </message>
    <message>
        <source>No such store, key or revision. From the gateway, it means no such route.</source>
        <translation>Magasin, clé ou révision introuvable. Venant de la passerelle, cela signifie que la route n&apos;existe pas.</translation>
    </message>
    <message>
        <source>Check the scope and the letter case, and look among deleted keys.</source>
        <translation>Vérifiez la portée et la casse, et cherchez parmi les clés supprimées.</translation>
    </message>
    <message>
        <source>The entry changed after it was read, so nothing was written.</source>
        <translation>L&apos;entrée a changé après sa lecture&#xa0;; rien n&apos;a donc été écrit.</translation>
    </message>
    <message>
        <source>Read it again and merge.</source>
        <translation>Relisez-la et fusionnez.</translation>
    </message>
    <message>
        <source>A write&apos;s condition did not hold, so nothing was written.</source>
        <translation>La condition d&apos;une écriture n&apos;était pas remplie&#xa0;; rien n&apos;a donc été écrit.</translation>
    </message>
    <message>
        <source>A budget, a key&apos;s throughput or the key owner&apos;s quota is spent.</source>
        <translation>Un budget, le débit d&apos;une clé ou le quota du propriétaire de la clé est épuisé.</translation>
    </message>
    <message>
        <source>Wait for retry-after, then go slower. The live game shares the budget.</source>
        <translation>Attendez le délai retry-after, puis ralentissez. Le jeu en service partage ce budget.</translation>
    </message>
    <message>
        <source>The request was cut off, usually by a time-out.</source>
        <translation>La requête a été coupée, en général par un délai dépassé.</translation>
    </message>
    <message>
        <source>Roblox&apos;s service failed.</source>
        <translation>Le service de Roblox a échoué.</translation>
    </message>
    <message>
        <source>The service does not have this call.</source>
        <translation>Le service ne propose pas cet appel.</translation>
    </message>
    <message>
        <source>Check the address and the method.</source>
        <translation>Vérifiez l&apos;adresse et la méthode.</translation>
    </message>
    <message>
        <source>The service is down or overloaded.</source>
        <translation>Le service est indisponible ou surchargé.</translation>
    </message>
    <message>
        <source>Store only strings of valid UTF-8, numbers, booleans, buffers and plain tables.</source>
        <translation>Ne stockez que des chaînes UTF-8 valides, des nombres, des booléens, des buffers et des tables simples.</translation>
    </message>
    <message>
        <source>The server&apos;s queue of 30 requests was full, so this one was dropped.</source>
        <translation>La file de 30 requêtes du serveur était pleine&#xa0;; celle-ci a été abandonnée.</translation>
    </message>
    <message>
        <source>Make fewer calls, and check GetRequestBudgetForRequestType first.</source>
        <translation>Faites moins d&apos;appels, et consultez d&apos;abord GetRequestBudgetForRequestType.</translation>
    </message>
    <message>
        <source>Try again after a pause that grows each time.</source>
        <translation>Réessayez après une pause plus longue à chaque fois.</translation>
    </message>
    <message>
        <source>Use a key of 1 to 50 bytes.</source>
        <translation>Utilisez une clé de 1 à 50 octets.</translation>
    </message>
    <message>
        <source>The key is empty.</source>
        <translation>La clé est vide.</translation>
    </message>
    <message>
        <source>The key is longer than 50 bytes.</source>
        <translation>La clé dépasse 50 octets.</translation>
    </message>
    <message>
        <source>The value is of a type that cannot be stored.</source>
        <translation>La valeur est d&apos;un type impossible à stocker.</translation>
    </message>
    <message>
        <source>The value cannot be serialised.</source>
        <translation>La valeur ne peut pas être sérialisée.</translation>
    </message>
    <message>
        <source>The value is larger than 4,194,304 bytes of JSON.</source>
        <translation>La valeur dépasse 4 194 304 octets de JSON.</translation>
    </message>
    <message>
        <source>Trim it, or split it over several keys.</source>
        <translation>Réduisez-la, ou répartissez-la sur plusieurs clés.</translation>
    </message>
    <message>
        <source>A bound of a sorted query is not an integer.</source>
        <translation>Une borne d&apos;une requête triée n&apos;est pas un entier.</translation>
    </message>
    <message>
        <source>Round it.</source>
        <translation>Arrondissez-la.</translation>
    </message>
    <message>
        <source>The page size of a sorted query is out of range.</source>
        <translation>La taille de page d&apos;une requête triée est hors limites.</translation>
    </message>
    <message>
        <source>Use 1 to 100.</source>
        <translation>Utilisez une valeur de 1 à 100.</translation>
    </message>
    <message>
        <source>The maximum of a sorted query is below its minimum.</source>
        <translation>Le maximum d&apos;une requête triée est inférieur à son minimum.</translation>
    </message>
    <message>
        <source>Swap them.</source>
        <translation>Inversez-les.</translation>
    </message>
    <message>
        <source>The game server is shutting down.</source>
        <translation>Le serveur de jeu est en cours d&apos;arrêt.</translation>
    </message>
    <message>
        <source>Save earlier, inside BindToClose.</source>
        <translation>Enregistrez plus tôt, dans BindToClose.</translation>
    </message>
    <message>
        <source>Studio&apos;s access to API services is off.</source>
        <translation>L&apos;accès de Studio aux services d&apos;API est désactivé.</translation>
    </message>
    <message>
        <source>Turn it on in the game&apos;s security settings, for a test game.</source>
        <translation>Activez-le dans les paramètres de sécurité du jeu, pour un jeu de test.</translation>
    </message>
    <message>
        <source>The ordered store is missing on Roblox&apos;s side.</source>
        <translation>Le magasin ordonné est absent du côté de Roblox.</translation>
    </message>
    <message>
        <source>The game server could not read the service&apos;s reply.</source>
        <translation>Le serveur de jeu n&apos;a pas pu lire la réponse du service.</translation>
    </message>
    <message>
        <source>Roblox&apos;s servers refused the request.</source>
        <translation>Les serveurs de Roblox ont refusé la requête.</translation>
    </message>
    <message>
        <source>Look up the name that comes with it.</source>
        <translation>Recherchez le nom qui l&apos;accompagne.</translation>
    </message>
    <message>
        <source>The service&apos;s reply lacks the key.</source>
        <translation>La clé manque dans la réponse du service.</translation>
    </message>
    <message>
        <source>The service&apos;s reply is malformed.</source>
        <translation>La réponse du service est mal formée.</translation>
    </message>
    <message>
        <source>An ordered store&apos;s reply is malformed.</source>
        <translation>La réponse d&apos;un magasin ordonné est mal formée.</translation>
    </message>
    <message>
        <source>Data stores are blocked on a personal server build.</source>
        <translation>Les magasins de données sont bloqués sur un serveur personnel.</translation>
    </message>
    <message>
        <source>Run the game on Roblox&apos;s servers.</source>
        <translation>Exécutez le jeu sur les serveurs de Roblox.</translation>
    </message>
    <message>
        <source>The metadata is too large.</source>
        <translation>Les métadonnées sont trop volumineuses.</translation>
    </message>
    <message>
        <source>Keep to 50 bytes a name, 250 a value and 300 in all.</source>
        <translation>Limitez-vous à 50 octets par nom, 250 par valeur et 300 au total.</translation>
    </message>
    <message>
        <source>The entry is tagged with too many users.</source>
        <translation>L&apos;entrée est associée à trop d&apos;utilisateurs.</translation>
    </message>
    <message>
        <source>Give at most 4.</source>
        <translation>Indiquez-en 4 au plus.</translation>
    </message>
    <message>
        <source>The user ids or the metadata are of the wrong type.</source>
        <translation>Les ID d&apos;utilisateur ou les métadonnées ne sont pas du bon type.</translation>
    </message>
    <message>
        <source>Give numbers for ids, and a table for metadata.</source>
        <translation>Donnez des nombres pour les ID, et une table pour les métadonnées.</translation>
    </message>
    <message>
        <source>The store has been deleted.</source>
        <translation>Le magasin a été supprimé.</translation>
    </message>
    <message>
        <source>It can be undeleted for 30 days.</source>
        <translation>Il peut être restauré pendant 30 jours.</translation>
    </message>
    <message>
        <source>One store is getting too many requests.</source>
        <translation>Un magasin reçoit trop de requêtes.</translation>
    </message>
    <message>
        <source>One key passed 25 MB read or 4 MB written in 60 seconds.</source>
        <translation>Une clé a dépassé 25 Mo lus ou 4 Mo écrits en 60 secondes.</translation>
    </message>
    <message>
        <source>Use it less often, or make it smaller.</source>
        <translation>Utilisez-la moins souvent, ou réduisez sa taille.</translation>
    </message>
    <message>
        <source>The key does not exist.</source>
        <translation>La clé n&apos;existe pas.</translation>
    </message>
    <message>
        <source>The listing&apos;s cursor is not valid.</source>
        <translation>Le curseur de la liste n&apos;est pas valide.</translation>
    </message>
    <message>
        <source>Start the listing again.</source>
        <translation>Reprenez la liste depuis le début.</translation>
    </message>
    <message>
        <source>The place or universe id is not valid.</source>
        <translation>L&apos;ID de lieu ou d&apos;univers n&apos;est pas valide.</translation>
    </message>
    <message>
        <source>Publish the game, then try again.</source>
        <translation>Publiez le jeu, puis réessayez.</translation>
    </message>
    <message>
        <source>An ordered store&apos;s key is longer than 50 bytes.</source>
        <translation>La clé d&apos;un magasin ordonné dépasse 50 octets.</translation>
    </message>
    <message>
        <source>The list of user ids is not valid.</source>
        <translation>La liste des ID d&apos;utilisateur n&apos;est pas valide.</translation>
    </message>
    <message>
        <source>The time is before 1970, or over ten minutes ahead.</source>
        <translation>La date est antérieure à 1970, ou en avance de plus de dix minutes.</translation>
    </message>
    <message>
        <source>Give milliseconds since 1970, in UTC.</source>
        <translation>Indiquez des millisecondes depuis 1970, en UTC.</translation>
    </message>
    <message>
        <source>The whole experience has spent this budget. Its game servers and Open Cloud share it.</source>
        <translation>L&apos;expérience entière a épuisé ce budget, que partagent ses serveurs de jeu et Open Cloud.</translation>
    </message>
    <message>
        <source>Make fewer calls, and pause or slow any tool that uses Open Cloud.</source>
        <translation>Faites moins d&apos;appels, et suspendez ou ralentissez tout outil qui utilise Open Cloud.</translation>
    </message>
    <message>
        <source>One game server has spent this budget.</source>
        <translation>Un serveur de jeu a épuisé ce budget.</translation>
    </message>
    <message>
        <source>Make fewer calls, or raise the limit with SetRateLimitForRequestType.</source>
        <translation>Faites moins d&apos;appels, ou relevez la limite avec SetRateLimitForRequestType.</translation>
    </message>
    <message>
        <source>from Open Cloud</source>
        <translation>depuis Open Cloud</translation>
    </message>
    <message>
        <source>in a game&apos;s log</source>
        <translation>dans le log d&apos;un jeu</translation>
    </message>
    <message>
        <source>Ordered read</source>
        <translation>Lecture ordonnée</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Ordered write</source>
        <translation>Écriture ordonnée</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Écriture</translation>
    </message>
    <message>
        <source>Ordered list</source>
        <translation>Liste ordonnée</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Ordered remove</source>
        <translation>Retrait ordonné</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retrait</translation>
    </message>
    <message>
        <source>%1 is %2 bytes long; Roblox allows %3.</source>
        <translation>%1 fait %2 octets&#xa0;; Roblox en autorise %3.</translation>
    </message>
    <message>
        <source>%1 cannot be empty.</source>
        <translation>%1 ne peut pas être vide.</translation>
    </message>
    <message>
        <source>a bare null cannot be stored; delete the entry instead</source>
        <translation>un null seul ne peut pas être stocké&#xa0;; supprimez plutôt l&apos;entrée</translation>
    </message>
    <message>
        <source>An entry can have at most %1 users.</source>
        <translation>Une entrée peut avoir %1 utilisateurs au plus.</translation>
    </message>
    <message>
        <source>A new scope cannot be “-” or hold a slash: listings could not name it.</source>
        <translation>Une nouvelle portée ne peut ni être «&#xa0;-&#xa0;» ni contenir de barre oblique&#xa0;: les listes ne pourraient pas la nommer.</translation>
    </message>
    <message>
        <source>The store&apos;s name</source>
        <translation>Le nom du magasin</translation>
    </message>
    <message>
        <source>The scope</source>
        <translation>La portée</translation>
    </message>
    <message>
        <source>The key</source>
        <translation>La clé</translation>
    </message>
    <message>
        <source>Attributes must be a JSON object, such as {&quot;version&quot;: 2}.</source>
        <translation>Les attributs doivent former un objet JSON, comme {&quot;version&quot;: 2}.</translation>
    </message>
    <message>
        <source>The attribute name “%1…”</source>
        <translation>Le nom d&apos;attribut «&#xa0;%1…&#xa0;»</translation>
    </message>
    <message>
        <source>The attribute “%1”</source>
        <translation>L&apos;attribut «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The set of attributes</source>
        <translation>L&apos;ensemble des attributs</translation>
    </message>
    <message>
        <source>The value</source>
        <translation>La valeur</translation>
    </message>
    <message>
        <source>An ordered store holds only integers, up to ±9007199254740992.</source>
        <translation>Un magasin ordonné ne contient que des entiers, jusqu&apos;à ±9007199254740992.</translation>
    </message>
    <message>
        <source>The value cannot be stored: %1.</source>
        <translation>Impossible de stocker la valeur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Attributes: %1</source>
        <translation>Attributs&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1” is not a user id.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un ID d&apos;utilisateur.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Write it as in 1200 or -2.5.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un nombre. Écrivez par exemple 1200 ou -2.5.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number. Write it as in 1200 or -5.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un entier. Écrivez par exemple 1200 ou -5.</translation>
    </message>
    <message>
        <source>%1 is now %2, so taking back %3 would turn it negative. Nothing was written.</source>
        <translation>%1 vaut maintenant %2&#xa0;; reprendre %3 le rendrait négatif. Rien n&apos;a été écrit.</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 existe déjà.</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>au %1</translation>
    </message>
    <message>
        <source>%1, in part</source>
        <translation>%1, en partie</translation>
    </message>
    <message>
        <source>Change %1 has been undone already.</source>
        <translation>La modification %1 a déjà été annulée.</translation>
    </message>
    <message>
        <source>An erasure cannot be undone.</source>
        <translation>Un effacement est irréversible.</translation>
    </message>
    <message>
        <source>Change %1 held an erased player&apos;s data, so it cannot be undone.</source>
        <translation>La modification %1 contenait les données d&apos;un joueur effacé&#xa0;; elle ne peut donc pas être annulée.</translation>
    </message>
    <message>
        <source>Change %1 cannot be undone. Its outcome is: %2.</source>
        <translation>La modification %1 ne peut pas être annulée. Son résultat&#xa0;: %2.</translation>
    </message>
    <message>
        <source>change %1</source>
        <translation>modification %1</translation>
    </message>
    <message>
        <source>%1 has changed since it was read. Nothing was written.</source>
        <translation>%1 a changé depuis sa lecture. Rien n&apos;a été écrit.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 (type changes from %2)</source>
        <translation>%1 (ancien type&#xa0;: %2)</translation>
    </message>
    <message>
        <source>%1 exists already, with something else in it.</source>
        <translation>%1 existe déjà, avec un autre contenu.</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>depuis %1</translation>
    </message>
    <message>
        <source>It is unknown whether the change to %1 was written. %2 Check the entry before you try again; the journal holds both values.</source>
        <translation>On ignore si la modification de %1 a été écrite. %2 Vérifiez l&apos;entrée avant de réessayer&#xa0;; le journal contient les deux valeurs.</translation>
    </message>
    <message>
        <source>%1 has been deleted since it was read.</source>
        <translation>L&apos;entrée %1 a été supprimée depuis sa lecture.</translation>
    </message>
    <message>
        <source>The delete was accepted, yet the entry is still there.</source>
        <translation>La suppression a été acceptée, mais l&apos;entrée est toujours là.</translation>
    </message>
    <message>
        <source>Its answer was lost, and reading it back failed: %1</source>
        <translation>La réponse a été perdue, et la relecture a échoué&#xa0;: %1</translation>
    </message>
    <message>
        <source>Its answer was lost, and someone else has written since.</source>
        <translation>La réponse a été perdue, et quelqu&apos;un d&apos;autre a écrit depuis.</translation>
    </message>
    <message>
        <source>The last read showed the entry unchanged.</source>
        <translation>À la dernière lecture, l&apos;entrée était inchangée.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>%1 was %2 and is now %3</source>
        <translation>%1 valait %2 et vaut maintenant %3</translation>
    </message>
    <message>
        <source>The entry has changed in the same places, so nothing was written: %1.</source>
        <translation>L&apos;entrée a changé aux mêmes endroits&#xa0;; rien n&apos;a donc été écrit&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 has no save from before %2.</source>
        <translation>%1 n&apos;a aucune sauvegarde antérieure au %2.</translation>
    </message>
    <message>
        <source>%1 had no value at %2, or Roblox no longer keeps it.</source>
        <translation>%1 n&apos;avait pas de valeur le %2, ou Roblox ne la conserve plus.</translation>
    </message>
    <message>
        <source>Roblox keeps no value of %1 from before its deletion.</source>
        <translation>Roblox ne conserve aucune valeur de %1 antérieure à sa suppression.</translation>
    </message>
    <message>
        <source>“%1” is not JSON: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas du JSON&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 cannot move into itself or over its own parent.</source>
        <translation>%1 ne peut être déplacé ni dans lui-même ni sur son parent.</translation>
    </message>
    <message>
        <source>--%1 needs a path, “=” and a value, as in /Data/Coins=5.</source>
        <translation>--%1 attend un chemin, «&#xa0;=&#xa0;» et une valeur, comme /Data/Coins=5.</translation>
    </message>
    <message>
        <source>The waiting edit was cancelled.</source>
        <translation>La modification en attente a été annulée.</translation>
    </message>
    <message>
        <source>The entry held this already.</source>
        <translation>L&apos;entrée contenait déjà cela.</translation>
    </message>
    <message>
        <source>The game undid your change to %1: %2 is back at its old value. The player was probably online.</source>
        <translation>Le jeu a annulé votre modification de %1&#xa0;: %2 a repris son ancienne valeur. Le joueur était sans doute en ligne.</translation>
    </message>
    <message>
        <source>%1 was saved again after your change, and %2 no longer holds what you wrote. The player may have been online.</source>
        <translation>L&apos;entrée %1 a été réenregistrée après votre modification, et %2 ne contient plus ce que vous avez écrit. Le joueur était peut-être en ligne.</translation>
    </message>
    <message>
        <source>%1 is in use. %2 Nothing was written.</source>
        <translation>%1 est en cours d&apos;utilisation. %2 Rien n&apos;a été écrit.</translation>
    </message>
    <message>
        <source>The name of an export must end in .sqlite, .jsonl or .csv.</source>
        <translation>Le nom d&apos;un export doit se terminer par .sqlite, .jsonl ou .csv.</translation>
    </message>
    <message>
        <source>Another program is exporting to %1.</source>
        <translation>Un autre programme exporte vers %1.</translation>
    </message>
    <message>
        <source>Cannot write %1. Does its folder exist?</source>
        <translation>Impossible d&apos;écrire %1. Son dossier existe-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>%1 is not one of Storekeeper&apos;s SQLite exports.</source>
        <translation>%1 n&apos;est pas un export SQLite de Storekeeper.</translation>
    </message>
    <message>
        <source>%1 was made by a newer Storekeeper.</source>
        <translation>%1 a été créé par une version plus récente de Storekeeper.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as UTF-8.</source>
        <translation>%1 n&apos;est pas du texte UTF-8. Enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>Line %1 of %2 is longer than %3.</source>
        <translation>La ligne %1 de %2 dépasse %3.</translation>
    </message>
    <message>
        <source>A record must be an object with a “store”, a “key” and a “value”.</source>
        <translation>Un enregistrement doit être un objet avec «&#xa0;store&#xa0;», «&#xa0;key&#xa0;» et «&#xa0;value&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” must be a string.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une chaîne.</translation>
    </message>
    <message>
        <source>“%1” is not a field of a record. It has kind, store, scope, key, users, attributes and value.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un champ d&apos;enregistrement. Les champs sont kind, store, scope, key, users, attributes et value.</translation>
    </message>
    <message>
        <source>“kind” must be standard or ordered.</source>
        <translation>«&#xa0;kind&#xa0;» doit valoir standard ou ordered.</translation>
    </message>
    <message>
        <source>“users” must be a list of user ids.</source>
        <translation>«&#xa0;users&#xa0;» doit être une liste d&apos;ID d&apos;utilisateur.</translation>
    </message>
    <message>
        <source>“attributes” must be an object.</source>
        <translation>«&#xa0;attributes&#xa0;» doit être un objet.</translation>
    </message>
    <message>
        <source>CSV cannot be imported. Export to .sqlite or .jsonl instead.</source>
        <translation>Le CSV ne peut pas être importé. Exportez plutôt en .sqlite ou .jsonl.</translation>
    </message>
    <message>
        <source>In JSON Lines, each record is on one line of its own.</source>
        <translation>En JSON Lines, chaque enregistrement tient sur sa propre ligne.</translation>
    </message>
    <message>
        <source>It is not JSON: %1.</source>
        <translation>Ce n&apos;est pas du JSON&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It is unclear which column holds the keys. Line %1 has: %2. Name the column, or give it the heading “key”.</source>
        <translation>Impossible de savoir quelle colonne contient les clés. La ligne %1 contient&#xa0;: %2. Désignez la colonne, ou donnez-lui l&apos;en-tête «&#xa0;key&#xa0;».</translation>
    </message>
    <message>
        <source>No column has the heading “%1”.</source>
        <translation>Aucune colonne n&apos;a l&apos;en-tête «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Line %1: “%2” looks like an id that a spreadsheet has reformatted. Format the column as text.</source>
        <translation>Ligne %1&#xa0;: «&#xa0;%2&#xa0;» ressemble à un ID reformaté par un tableur. Mettez la colonne au format texte.</translation>
    </message>
    <message>
        <source>Line %1: the key runs on and on. Is a quotation mark left open?</source>
        <translation>Ligne %1&#xa0;: la clé ne se termine pas. Un guillemet est-il resté ouvert&#xa0;?</translation>
    </message>
    <message>
        <source>There are no keys in it.</source>
        <translation>Il ne contient aucune clé.</translation>
    </message>
    <message>
        <source>Line %1, “%2”, is taken for a heading.</source>
        <translation>La ligne %1, «&#xa0;%2&#xa0;», est traitée comme un en-tête.</translation>
    </message>
    <message>
        <source>Repeats, counted once: %1.</source>
        <translation>Doublons, comptés une fois&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Rows without a key: %1.</source>
        <translation>Lignes sans clé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Rows for other stores, left out: %1.</source>
        <translation>Lignes d&apos;autres magasins, ignorées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Its lock looks dead, but the game may allow longer. Release it, then retry.</source>
        <translation>Son verrou semble expiré, mais le jeu accorde peut-être un délai plus long. Libérez-le, puis réessayez.</translation>
    </message>
    <message>
        <source>Restores the revision of %1.</source>
        <translation>Rétablit la révision du %1.</translation>
    </message>
    <message>
        <source>An interrupted write to it has not been settled yet. Retry.</source>
        <translation>Une écriture interrompue sur cette entrée n&apos;est pas encore élucidée. Réessayez.</translation>
    </message>
    <message>
        <source>User ids stand for the keys %1.</source>
        <translation>Les ID d&apos;utilisateur correspondent aux clés %1.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 holds no entries.</source>
        <translation>%1 ne contient aucune entrée.</translation>
    </message>
    <message>
        <source>%1 cannot be imported, and nothing was written.</source>
        <translation>Impossible d&apos;importer %1&#xa0;; rien n&apos;a été écrit.</translation>
    </message>
    <message>
        <source>An earlier line gives %1 another value.</source>
        <translation>Une ligne précédente donne une autre valeur à %1.</translation>
    </message>
    <message>
        <source>Only a .csv export takes paths as columns.</source>
        <translation>Seul un export .csv accepte des chemins en colonnes.</translation>
    </message>
    <message>
        <source>Ordered stores have no history, so they cannot be exported as of a time.</source>
        <translation>Les magasins ordonnés n&apos;ont pas d&apos;historique&#xa0;; ils ne peuvent donc pas être exportés à une date passée.</translation>
    </message>
    <message>
        <source>%1 is in the future.</source>
        <translation>%1 est dans le futur.</translation>
    </message>
    <message>
        <source>Say what time to go back to.</source>
        <translation>Indiquez la date à laquelle revenir.</translation>
    </message>
    <message>
        <source>Give at least one edit.</source>
        <translation>Indiquez au moins une modification.</translation>
    </message>
    <message>
        <source>A copy needs another store, scope or universe to go to.</source>
        <translation>Une copie doit aller vers un autre magasin, une autre portée ou un autre univers.</translation>
    </message>
    <message>
        <source>Every scope cannot be copied into one, since their keys could collide.</source>
        <translation>Impossible de copier toutes les portées dans une seule&#xa0;: leurs clés pourraient entrer en conflit.</translation>
    </message>
    <message>
        <source>%1 has changed since it was checked. Discard this job, and import it again.</source>
        <translation>%1 a changé depuis sa vérification. Abandonnez cette tâche, puis réimportez-le.</translation>
    </message>
    <message>
        <source>It was created at %1, and is left alone.</source>
        <translation>Créée le %1, elle est laissée telle quelle.</translation>
    </message>
    <message>
        <source>DataStore2&apos;s numbered saves are rolled back one player at a time.</source>
        <translation>Les sauvegardes numérotées de DataStore2 se rétablissent joueur par joueur.</translation>
    </message>
    <message>
        <source>Undone by %1</source>
        <translation>Annulée par %1</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Vérification</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Occupée</translation>
    </message>
    <message>
        <source>Pausing</source>
        <translation>Mise en pause</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Planification</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Arrêtée</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Planifiée</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Incomplète</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>more to list</source>
        <translation>liste à compléter</translation>
    </message>
    <message>
        <source>%1 done, %2 skipped, %3 failed of %4</source>
        <translation>traitées&#xa0;: %1, ignorées&#xa0;: %2, en échec&#xa0;: %3, sur %4</translation>
    </message>
    <message>
        <source>%1 a minute</source>
        <translation>%1 par minute</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>encore %1</translation>
    </message>
    <message>
        <source>at least %1 left</source>
        <translation>encore au moins %1</translation>
    </message>
    <message>
        <source>Limit: %1</source>
        <translation>Limite&#xa0;: %1</translation>
    </message>
    <message>
        <source>The plan is incomplete: some entries failed.</source>
        <translation>Le plan est incomplet&#xa0;: certaines entrées ont échoué.</translation>
    </message>
    <message>
        <source>The job is incomplete: some entries were skipped or failed.</source>
        <translation>La tâche est incomplète&#xa0;: certaines entrées ont été ignorées ou ont échoué.</translation>
    </message>
    <message>
        <source>The file is incomplete: whatever made it was cut short, so entries are missing from it.</source>
        <translation>Le fichier est incomplet&#xa0;: sa création a été interrompue, et il y manque des entrées.</translation>
    </message>
    <message>
        <source>Entries: %1. Requests, at most: %2. At today&apos;s budget that takes about %3.</source>
        <translation>Entrées&#xa0;: %1. Requêtes, au plus&#xa0;: %2. Avec le budget actuel, comptez environ %3.</translation>
    </message>
    <message>
        <source>Requests for each %1 entries, at most: %2. At today&apos;s budget those take about %3.</source>
        <translation>Requêtes pour %1 entrées, au plus&#xa0;: %2. Avec le budget actuel, elles prennent environ %3.</translation>
    </message>
    <message>
        <source>%1 entries in a row failed. The last: %2</source>
        <translation>%1 entrées de suite ont échoué. La dernière&#xa0;: %2</translation>
    </message>
    <message>
        <source>The allowance for %1</source>
        <translation>L&apos;allocation «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Listing the keys</source>
        <translation>Le listage des clés</translation>
    </message>
    <message>
        <source>How fast the service answers</source>
        <translation>La vitesse de réponse du service</translation>
    </message>
    <message>
        <source>every store</source>
        <translation>tous les magasins</translation>
    </message>
    <message>
        <source>chosen keys of %1</source>
        <translation>certaines clés de %1</translation>
    </message>
    <message>
        <source>Export %1, as of %2, to %3</source>
        <translation>Exporter %1, en date du %2, vers %3</translation>
    </message>
    <message>
        <source>Export %1 to %2</source>
        <translation>Exporter %1 vers %2</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importer %1</translation>
    </message>
    <message>
        <source>Import %1 into %2</source>
        <translation>Importer %1 dans %2</translation>
    </message>
    <message>
        <source>Edit %1: %2</source>
        <translation>Modifier %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Roll back %1 to %2</source>
        <translation>Rétablir %1 au %2</translation>
    </message>
    <message>
        <source>Delete the entries of %1</source>
        <translation>Supprimer les entrées de %1</translation>
    </message>
    <message>
        <source>Undelete the entries of %1</source>
        <translation>Restaurer les entrées de %1</translation>
    </message>
    <message>
        <source>Copy %1 from universe %2 to %3</source>
        <translation>Copier %1 de l&apos;univers %2 vers %3</translation>
    </message>
    <message>
        <source>Copy %1 to %2</source>
        <translation>Copier %1 vers %2</translation>
    </message>
    <message>
        <source>Undo job %1</source>
        <translation>Annuler la tâche %1</translation>
    </message>
    <message>
        <source>this string is not valid UTF-8</source>
        <translation>cette chaîne n&apos;est pas en UTF-8 valide</translation>
    </message>
    <message>
        <source>a tab or control character in a string must be escaped</source>
        <translation>dans une chaîne, une tabulation ou un caractère de contrôle doit être échappé</translation>
    </message>
    <message>
        <source>%1 is a lone surrogate, half of a character</source>
        <translation>%1 est un demi-codet isolé, la moitié d&apos;un caractère</translation>
    </message>
    <message>
        <source>this is no escape; write \\ for a backslash</source>
        <translation>cet échappement n&apos;existe pas&#xa0;; écrivez \\ pour une barre oblique inverse</translation>
    </message>
    <message>
        <source>this string has no closing quote</source>
        <translation>cette chaîne n&apos;a pas de guillemet fermant</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>JSON n&apos;admet pas de commentaires</translation>
    </message>
    <message>
        <source>strings and names need straight double quotes</source>
        <translation>les chaînes et les noms exigent des guillemets doubles droits</translation>
    </message>
    <message>
        <source>this is one comma too many</source>
        <translation>cette virgule est en trop</translation>
    </message>
    <message>
        <source>a member&apos;s name must be in double quotes</source>
        <translation>le nom d&apos;un membre doit être entre guillemets doubles</translation>
    </message>
    <message>
        <source>this is not a JSON number</source>
        <translation>ce n&apos;est pas un nombre JSON</translation>
    </message>
    <message>
        <source>the only bare words are true, false and null; text needs double quotes</source>
        <translation>seuls true, false et null s&apos;écrivent tels quels&#xa0;; le texte exige des guillemets doubles</translation>
    </message>
    <message>
        <source>a value is expected, not %1</source>
        <translation>une valeur est attendue, et non %1</translation>
    </message>
    <message>
        <source>there is no value</source>
        <translation>il n&apos;y a pas de valeur</translation>
    </message>
    <message>
        <source>the text ends before the closing “%1”</source>
        <translation>le texte se termine avant le «&#xa0;%1&#xa0;» fermant</translation>
    </message>
    <message>
        <source>a trailing comma is not allowed before “%1”</source>
        <translation>une virgule finale est interdite avant «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>this is not a JSON number; one with leading zeros needs double quotes</source>
        <translation>ce n&apos;est pas un nombre JSON&#xa0;; avec des zéros en tête, il faut des guillemets doubles</translation>
    </message>
    <message>
        <source>there is more text after the value</source>
        <translation>il reste du texte après la valeur</translation>
    </message>
    <message>
        <source>a colon is expected after the name</source>
        <translation>un deux-points est attendu après le nom</translation>
    </message>
    <message>
        <source>a comma or “%1” is expected before %2</source>
        <translation>une virgule ou «&#xa0;%1&#xa0;» est attendu avant %2</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3.</source>
        <translation>Ligne %1, colonne %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The nesting would be deeper than %1 levels.</source>
        <translation>L&apos;imbrication dépasserait %1 niveaux.</translation>
    </message>
    <message>
        <source>There is nothing at %1.</source>
        <translation>Il n&apos;y a rien à %1.</translation>
    </message>
    <message>
        <source>The whole value cannot be removed. Delete the entry instead.</source>
        <translation>Impossible de retirer toute la valeur. Supprimez plutôt l&apos;entrée.</translation>
    </message>
    <message>
        <source>%1 is not a number: it holds %2.</source>
        <translation>%1 n&apos;est pas un nombre&#xa0;: il contient %2.</translation>
    </message>
    <message>
        <source>The sum at %1 has too many digits.</source>
        <translation>La somme à %1 a trop de chiffres.</translation>
    </message>
    <message>
        <source>%1 is no longer the same kind of value.</source>
        <translation>%1 n&apos;est plus du même type.</translation>
    </message>
    <message>
        <source>the nesting is deeper than %1 levels</source>
        <translation>l&apos;imbrication dépasse %1 niveaux</translation>
    </message>
    <message>
        <source>there are more than %1 values</source>
        <translation>il y a plus de %1 valeurs</translation>
    </message>
    <message>
        <source>duplicate name %1 in one object</source>
        <translation>nom %1 en double dans un objet</translation>
    </message>
    <message>
        <source>“%1” is not a path. A path starts with a slash, as in /Data/Coins.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un chemin. Un chemin commence par une barre oblique, comme /Data/Coins.</translation>
    </message>
    <message>
        <source>“%1” is not a path. In a name, write ~0 for ~ and ~1 for /.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un chemin. Dans un nom, écrivez ~0 pour ~ et ~1 pour /.</translation>
    </message>
    <message>
        <source>(whole value)</source>
        <translation>(toute la valeur)</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>boolean</source>
        <translation>booléen</translation>
    </message>
    <message>
        <source>number</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>string</source>
        <translation>chaîne</translation>
    </message>
    <message>
        <source>array</source>
        <translation>tableau</translation>
    </message>
    <message>
        <source>object</source>
        <translation>objet</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>entrée</translation>
    </message>
    <message>
        <source>entry, if there is one</source>
        <translation>entrée, si elle existe</translation>
    </message>
    <message>
        <source>store, if there is one</source>
        <translation>magasin, s&apos;il existe</translation>
    </message>
    <message>
        <source>everything about this player</source>
        <translation>tout sur ce joueur</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>épinglée</translation>
    </message>
    <message>
        <source>recent</source>
        <translation>récente</translation>
    </message>
    <message>
        <source>store</source>
        <translation>magasin</translation>
    </message>
    <message>
        <source>ordered store</source>
        <translation>magasin ordonné</translation>
    </message>
    <message>
        <source>This object has a member called “%1” already.</source>
        <translation>Cet objet a déjà un membre nommé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This connection is read-only. Nothing was sent.</source>
        <translation>Cette connexion est en lecture seule. Rien n&apos;a été envoyé.</translation>
    </message>
    <message>
        <source>A base URL must be https, or http on loopback, since the key travels with every request.</source>
        <translation>Une URL de base doit être en https, ou en http sur la boucle locale, car la clé accompagne chaque requête.</translation>
    </message>
    <message>
        <source>A base URL cannot have a query, a fragment or a user name.</source>
        <translation>Une URL de base ne peut contenir ni paramètres, ni fragment, ni nom d&apos;utilisateur.</translation>
    </message>
    <message>
        <source>The API key is empty.</source>
        <translation>La clé d&apos;API est vide.</translation>
    </message>
    <message>
        <source>The API key holds a space, a line break or another character that no key has. Copy it again.</source>
        <translation>La clé d&apos;API contient une espace, un saut de ligne ou un autre caractère qu&apos;aucune clé ne contient. Copiez-la de nouveau.</translation>
    </message>
    <message>
        <source>The store %1 was not found.</source>
        <translation>Le magasin %1 est introuvable.</translation>
    </message>
    <message>
        <source>The universe was not found.</source>
        <translation>L&apos;univers est introuvable.</translation>
    </message>
    <message>
        <source>Roblox did not accept the API key. Check that it is whole, enabled, not expired, and allowed from this IP address.</source>
        <translation>Roblox n&apos;a pas accepté la clé d&apos;API. Vérifiez qu&apos;elle est complète, activée, non expirée et autorisée depuis cette adresse IP.</translation>
    </message>
    <message>
        <source>The API key lacks the permission %1 for this universe. Add it on the Creator Dashboard.</source>
        <translation>La clé d&apos;API n&apos;a pas l&apos;autorisation %1 pour cet univers. Ajoutez-la dans le Creator Dashboard.</translation>
    </message>
    <message>
        <source>The request did not reach the data store service (HTTP 404), so this says nothing about whether the data exists.</source>
        <translation>La requête n&apos;a pas atteint le service des magasins de données (HTTP 404)&#xa0;; cela ne dit donc rien de l&apos;existence des données.</translation>
    </message>
    <message>
        <source>%1 has changed since it was read.</source>
        <translation>%1 a changé depuis sa lecture.</translation>
    </message>
    <message>
        <source>Roblox is throttling these requests. Try again in a minute, or lower the share.</source>
        <translation>Roblox limite ces requêtes. Réessayez dans une minute, ou réduisez la part.</translation>
    </message>
    <message>
        <source>The service gave up on the request (HTTP %1).</source>
        <translation>Le service a abandonné la requête (HTTP %1).</translation>
    </message>
    <message>
        <source>The service failed (HTTP %1). Try again shortly.</source>
        <translation>Le service a échoué (HTTP %1). Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>The service answered with a redirect (HTTP %1), which is never followed.</source>
        <translation>Le service a répondu par une redirection (HTTP %1), qui n&apos;est jamais suivie.</translation>
    </message>
    <message>
        <source>The service refused the request (HTTP %1).</source>
        <translation>Le service a refusé la requête (HTTP %1).</translation>
    </message>
    <message>
        <source>The reply is not what Roblox sends. A proxy or a sign-in page may be in the way.</source>
        <translation>La réponse ne ressemble pas à celles de Roblox. Un proxy ou une page de connexion fait peut-être obstacle.</translation>
    </message>
    <message>
        <source>It said: %1</source>
        <translation>Message reçu&#xa0;: %1</translation>
    </message>
    <message>
        <source>No secure connection to %1: %2. Nothing was sent.</source>
        <translation>Pas de connexion sécurisée à %1&#xa0;: %2. Rien n&apos;a été envoyé.</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2. Nothing was sent.</source>
        <translation>Impossible de joindre %1&#xa0;: %2. Rien n&apos;a été envoyé.</translation>
    </message>
    <message>
        <source>The connection to %1 dropped before the answer was complete.</source>
        <translation>La connexion à %1 a été coupée avant la fin de la réponse.</translation>
    </message>
    <message>
        <source>The names “.” and “..” cannot be sent to this endpoint.</source>
        <translation>Les noms «&#xa0;.&#xa0;» et «&#xa0;..&#xa0;» ne peuvent pas être envoyés à ce point d&apos;accès.</translation>
    </message>
    <message>
        <source>The service did not answer within %1.</source>
        <translation>Le service n&apos;a pas répondu dans un délai de %1.</translation>
    </message>
    <message>
        <source>The reply is larger than %1.</source>
        <translation>La réponse dépasse %1.</translation>
    </message>
    <message>
        <source>On its way</source>
        <translation>En cours d&apos;envoi</translation>
    </message>
    <message>
        <source>This minute&apos;s allowance is spent</source>
        <translation>L&apos;allocation de cette minute est épuisée</translation>
    </message>
    <message>
        <source>Keeping an even pace</source>
        <translation>Maintien d&apos;un rythme régulier</translation>
    </message>
    <message>
        <source>Roblox asked us to wait</source>
        <translation>Roblox demande d&apos;attendre</translation>
    </message>
    <message>
        <source>This key&apos;s bytes for the minute are spent</source>
        <translation>Volume par minute épuisé pour cette clé</translation>
    </message>
    <message>
        <source>Roblox is throttling this key</source>
        <translation>Roblox limite cette clé</translation>
    </message>
    <message>
        <source>Roblox is throttling this store</source>
        <translation>Roblox limite ce magasin</translation>
    </message>
    <message>
        <source>The API key owner&apos;s quota is spent</source>
        <translation>Quota du propriétaire de la clé d&apos;API épuisé</translation>
    </message>
    <message>
        <source>The v1 API&apos;s limit is reached</source>
        <translation>La limite de l&apos;API v1 est atteinte</translation>
    </message>
    <message>
        <source>Behind an earlier write to this key</source>
        <translation>Après une autre écriture sur cette clé</translation>
    </message>
    <message>
        <source>Pausing before another attempt</source>
        <translation>Pause avant un nouvel essai</translation>
    </message>
    <message>
        <source>The network is down</source>
        <translation>Le réseau est indisponible</translation>
    </message>
    <message>
        <source>Waiting for a free connection</source>
        <translation>En attente d&apos;une connexion libre</translation>
    </message>
    <message>
        <source>It is still there.</source>
        <translation>L&apos;élément est toujours là.</translation>
    </message>
    <message>
        <source>There is no such store. Check the template; letter case counts.</source>
        <translation>Ce magasin n&apos;existe pas. Vérifiez le modèle&#xa0;; la casse compte.</translation>
    </message>
    <message>
        <source>There are no templates to say where a player&apos;s data lives.</source>
        <translation>Aucun modèle n&apos;indique où sont les données d&apos;un joueur.</translation>
    </message>
    <message>
        <source>Roblox keeps deleted versions, and deleted stores, for 30 days.</source>
        <translation>Roblox conserve les versions et les magasins supprimés pendant 30 jours.</translation>
    </message>
    <message>
        <source>Nothing there</source>
        <translation>Rien ici</translation>
    </message>
    <message>
        <source>Will be deleted</source>
        <translation>Sera supprimé</translation>
    </message>
    <message>
        <source>Deleted and verified</source>
        <translation>Supprimé et vérifié</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>Non atteint</translation>
    </message>
    <message>
        <source>Erasing user %1 from universe %2. To delete: %3. Could not be read: %4.</source>
        <translation>Effacement de l&apos;utilisateur %1 de l&apos;univers %2. À supprimer&#xa0;: %3. Lecture impossible&#xa0;: %4.</translation>
    </message>
    <message>
        <source>The erasure of user %1 from universe %2 is complete. Deleted: %3.</source>
        <translation>L&apos;effacement de l&apos;utilisateur %1 de l&apos;univers %2 est terminé. Suppressions&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The erasure of user %1 from universe %2 is incomplete: run it again. Deleted: %3.</source>
        <translation>L&apos;effacement de l&apos;utilisateur %1 de l&apos;univers %2 est incomplet&#xa0;: relancez-le. Suppressions&#xa0;: %3.</translation>
    </message>
    <message>
        <source>This machine could not be purged: %1</source>
        <translation>Impossible de purger cette machine&#xa0;: %1</translation>
    </message>
    <message>
        <source>This machine&apos;s journal, drafts, waiting edits and jobs no longer hold the values.</source>
        <translation>Le journal, les brouillons, les modifications en attente et les tâches de cette machine ne contiennent plus ces valeurs.</translation>
    </message>
    <message>
        <source>These files and copies are left alone, and may hold the data:</source>
        <translation>Ces fichiers et copies sont laissés tels quels, et peuvent contenir les données&#xa0;:</translation>
    </message>
    <message>
        <source>“%1” could be one id or several. Leave the commas out, or put a space after each.</source>
        <translation>«&#xa0;%1&#xa0;» peut être un seul ID ou plusieurs. Retirez les virgules, ou faites suivre chacune d&apos;une espace.</translation>
    </message>
    <message>
        <source>“%1” is not an id. Paste Roblox&apos;s message whole, or give ids; names change hands.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un ID. Collez le message de Roblox en entier, ou indiquez des ID&#xa0;; un nom peut changer de mains.</translation>
    </message>
    <message>
        <source>It is unclear whether “%1” is a user id. Give the ids alone, with commas between them.</source>
        <translation>Impossible de savoir si «&#xa0;%1&#xa0;» est un ID d&apos;utilisateur. Indiquez seulement les ID, séparés par des virgules.</translation>
    </message>
    <message>
        <source>There is no user id. Paste Roblox&apos;s message whole, or give ids.</source>
        <translation>Il n&apos;y a aucun ID d&apos;utilisateur. Collez le message de Roblox en entier, ou indiquez des ID.</translation>
    </message>
    <message>
        <source>An erasure request can be at most %1 characters long.</source>
        <translation>Une demande d&apos;effacement ne peut pas dépasser %1 caractères.</translation>
    </message>
    <message>
        <source>This is a SampleNotification: a test that carries the tester&apos;s own id. Nobody is erased for it.</source>
        <translation>Ceci est une SampleNotification&#xa0;: un test qui porte l&apos;ID du testeur. Personne n&apos;est effacé.</translation>
    </message>
    <message>
        <source>The event is “%1”, and not RightToErasureRequest.</source>
        <translation>L&apos;événement est «&#xa0;%1&#xa0;», et non RightToErasureRequest.</translation>
    </message>
    <message>
        <source>It is unclear which games go with which users. Paste one request at a time.</source>
        <translation>Impossible de savoir quels jeux vont avec quels utilisateurs. Collez une seule demande à la fois.</translation>
    </message>
    <message>
        <source>At most %1 players can be erased at once.</source>
        <translation>On ne peut effacer que %1 joueurs à la fois.</translation>
    </message>
    <message>
        <source>The request also names other games, which each need an erasure of their own: %1.</source>
        <translation>La demande cite aussi d&apos;autres jeux, qui exigent chacun leur propre effacement&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It cannot be checked which game start place %1 belongs to. Try again, or give the user ids alone. %2</source>
        <translation>Impossible de vérifier à quel jeu appartient le lieu de départ %1. Réessayez, ou indiquez seulement les ID d&apos;utilisateur. %2</translation>
    </message>
    <message>
        <source>start place %1, in universe %2</source>
        <translation>lieu de départ %1, dans l&apos;univers %2</translation>
    </message>
    <message>
        <source>start place %1, which Roblox does not know</source>
        <translation>lieu de départ %1, inconnu de Roblox</translation>
    </message>
    <message>
        <source>The request for user %1 is for another game: %2. This connection is universe %3.</source>
        <translation>La demande pour l&apos;utilisateur %1 concerne un autre jeu&#xa0;: %2. Cette connexion est celle de l&apos;univers %3.</translation>
    </message>
    <message>
        <source>%1 could not be read, so nothing was copied. %2</source>
        <translation>Impossible de lire %1&#xa0;; rien n&apos;a donc été copié. %2</translation>
    </message>
    <message>
        <source>The copy stopped after %1 of %2 entries. %3</source>
        <translation>La copie s&apos;est arrêtée après %1 des %2 entrées. %3</translation>
    </message>
    <message>
        <source>It has neither a key_template nor a data_store_template.</source>
        <translation>Il n&apos;a ni key_template ni data_store_template.</translation>
    </message>
    <message>
        <source>“%1” is not understood. It takes these strings: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas reconnu. Les chaînes acceptées sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Its data_store_type must be STANDARD or ORDERED.</source>
        <translation>Son data_store_type doit être STANDARD ou ORDERED.</translation>
    </message>
    <message>
        <source>A template needs a store&apos;s name and, unless it is for a whole store, a key.</source>
        <translation>Un modèle exige un nom de magasin et, sauf s&apos;il vise un magasin entier, une clé.</translation>
    </message>
    <message>
        <source>“%1” must spell {UserId} with exactly these capitals.</source>
        <translation>Dans «&#xa0;%1&#xa0;», {UserId} doit s&apos;écrire avec exactement ces majuscules.</translation>
    </message>
    <message>
        <source>“%1” has no {UserId}, so it would name the same data for every player.</source>
        <translation>«&#xa0;%1&#xa0;» ne contient pas {UserId}, et désignerait donc les mêmes données pour tous les joueurs.</translation>
    </message>
    <message>
        <source>There is no list called user_data_templates.</source>
        <translation>Il n&apos;y a pas de liste nommée user_data_templates.</translation>
    </message>
    <message>
        <source>There can be at most %1 templates.</source>
        <translation>Il ne peut pas y avoir plus de %1 modèles.</translation>
    </message>
    <message>
        <source>Template %1: %2</source>
        <translation>Modèle %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>“%1” is not a user name, a user id or the address of a profile.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est ni un nom d&apos;utilisateur, ni un ID d&apos;utilisateur, ni l&apos;adresse d&apos;un profil.</translation>
    </message>
    <message>
        <source>The sandbox cannot listen on port %1: %2.</source>
        <translation>Le bac à sable ne peut pas écouter sur le port %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Nobody is online (the smallest budget)</source>
        <translation>Personne n&apos;est en ligne (budget minimal)</translation>
    </message>
    <message>
        <source>The game takes 95% of the budget</source>
        <translation>Le jeu prend 95 % du budget</translation>
    </message>
    <message>
        <source>Every request takes 100 ms</source>
        <translation>Chaque requête prend 100 ms</translation>
    </message>
    <message>
        <source>Each store allows 30 requests a minute</source>
        <translation>Chaque magasin admet 30 requêtes par minute</translation>
    </message>
    <message>
        <source>The key&apos;s owner has 20 requests a minute</source>
        <translation>Le propriétaire de la clé a 20 requêtes par minute</translation>
    </message>
    <message>
        <source>429 with retry-after</source>
        <translation>429 avec retry-after</translation>
    </message>
    <message>
        <source>429 without retry-after</source>
        <translation>429 sans retry-after</translation>
    </message>
    <message>
        <source>503 before a write lands</source>
        <translation>503 avant qu&apos;une écriture aboutisse</translation>
    </message>
    <message>
        <source>500 after a write lands</source>
        <translation>500 après une écriture aboutie</translation>
    </message>
    <message>
        <source>Slow answers</source>
        <translation>Réponses lentes</translation>
    </message>
    <message>
        <source>No answer at all</source>
        <translation>Aucune réponse</translation>
    </message>
    <message>
        <source>Connection drops before a write lands</source>
        <translation>Coupure avant qu&apos;une écriture aboutisse</translation>
    </message>
    <message>
        <source>Connection drops after a write lands</source>
        <translation>Coupure après une écriture aboutie</translation>
    </message>
    <message>
        <source>Connection drops, and the write lands later</source>
        <translation>Coupure, et l&apos;écriture aboutit plus tard</translation>
    </message>
    <message>
        <source>A proxy answers 200 with HTML</source>
        <translation>Un proxy répond 200 avec du HTML</translation>
    </message>
    <message>
        <source>Throttling is described, not named</source>
        <translation>La limitation est décrite, sans être nommée</translation>
    </message>
    <message>
        <source>v1 spends the experience&apos;s budget</source>
        <translation>v1 consomme le budget de l&apos;expérience</translation>
    </message>
    <message>
        <source>A value&apos;s size counts spaces</source>
        <translation>La taille d&apos;une valeur compte les espaces</translation>
    </message>
    <message>
        <source>Filters understand backslashes</source>
        <translation>Les filtres comprennent les barres obliques inverses</translation>
    </message>
    <message>
        <source>Names with a slash get the gateway&apos;s 404</source>
        <translation>Les noms avec barre oblique reçoivent le 404 de la passerelle</translation>
    </message>
    <message>
        <source>A deleted key reads as 200 DELETED</source>
        <translation>Une clé supprimée renvoie 200 DELETED</translation>
    </message>
    <message>
        <source>A deleted key refuses a create</source>
        <translation>Une clé supprimée refuse la création</translation>
    </message>
    <message>
        <source>v2 clamps numbers to ±2^53</source>
        <translation>v2 borne les nombres à ±2^53</translation>
    </message>
    <message>
        <source>A stale etag gets 412, not 409</source>
        <translation>Un etag périmé reçoit 412, et non 409</translation>
    </message>
    <message>
        <source>Write a buffer&apos;s bytes as pairs of hex digits, as in 00 1f ff.</source>
        <translation>Écrivez les octets d&apos;un buffer par paires de chiffres hexadécimaux, comme 00 1f ff.</translation>
    </message>
    <message>
        <source>tagged number</source>
        <translation>nombre balisé</translation>
    </message>
    <message>
        <source>JSON in a string</source>
        <translation>JSON dans une chaîne</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texte</translation>
    </message>
    <message>
        <source>hex</source>
        <translation>hex</translation>
    </message>
    <message>
        <source>buffer, as %1</source>
        <translation>buffer, en %1</translation>
    </message>
    <message>
        <source>zstd buffer, as %1</source>
        <translation>buffer zstd, en %1</translation>
    </message>
    <message>
        <source>Write inf, -inf, nan or a number.</source>
        <translation>Écrivez inf, -inf, nan ou un nombre.</translation>
    </message>
    <message>
        <source>This would break the %1 envelope: the game needs %2, and would reset or misread the save. The player&apos;s own data belongs under %3.</source>
        <translation>Cela casserait l&apos;enveloppe %1&#xa0;: le jeu a besoin de %2, et réinitialiserait ou lirait mal la sauvegarde. Les données du joueur vont sous %3.</translation>
    </message>
    <message>
        <source>%1 is part of the session lock and cannot be edited. Release is the one action that changes a lock.</source>
        <translation>%1 fait partie du verrou de session et n&apos;est pas modifiable. Seule la libération modifie un verrou.</translation>
    </message>
    <message>
        <source>The value takes %1 of %2. Past that, every save fails.</source>
        <translation>La valeur occupe %1 sur %2. Au-delà, tout enregistrement échoue.</translation>
    </message>
    <message>
        <source>The value takes %1 of %2.</source>
        <translation>La valeur occupe %1 sur %2.</translation>
    </message>
    <message>
        <source>Its largest part is %1, at %2.</source>
        <translation>Sa plus grande partie est %1, avec %2.</translation>
    </message>
    <message>
        <source>It can be released.</source>
        <translation>Il peut être libéré.</translation>
    </message>
    <message>
        <source>The %1 envelope is broken: %2 is missing or of the wrong type.</source>
        <translation>L&apos;enveloppe %1 est cassée&#xa0;: %2 manque ou n&apos;est pas du bon type.</translation>
    </message>
    <message>
        <source>The %1 envelope is whole.</source>
        <translation>L&apos;enveloppe %1 est intacte.</translation>
    </message>
    <message>
        <source>Presence cannot be seen</source>
        <translation>Présence inconnue</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>En ligne</translation>
    </message>
    <message>
        <source>Dead lock</source>
        <translation>Verrou expiré</translation>
    </message>
    <message>
        <source>This value has no session lock that Storekeeper knows. A player who is online may save over an edit.</source>
        <translation>Cette valeur n&apos;a aucun verrou de session connu de Storekeeper. Un joueur en ligne peut écraser une modification.</translation>
    </message>
    <message>
        <source>%1 keeps no lock in the entry. A player who is online may save over an edit.</source>
        <translation>%1 ne garde aucun verrou dans l&apos;entrée. Un joueur en ligne peut écraser une modification.</translation>
    </message>
    <message>
        <source>No game server holds this %1 save.</source>
        <translation>Aucun serveur de jeu ne détient cette sauvegarde %1.</translation>
    </message>
    <message>
        <source>A game server renewed its %1 lock %2 ago, and will save over any edit.</source>
        <translation>Un serveur de jeu a renouvelé son verrou %1 il y a %2, et écrasera toute modification.</translation>
    </message>
    <message>
        <source>Its %1 lock was last renewed %2 ago and lasts %3, so that server is gone.</source>
        <translation>Son verrou %1, renouvelé pour la dernière fois il y a %2, dure %3&#xa0;: ce serveur n&apos;existe donc plus.</translation>
    </message>
    <message>
        <source>That revision holds no player data at %1.</source>
        <translation>Cette révision ne contient aucune donnée de joueur à %1.</translation>
    </message>
    <message>
        <source>Neither revision has anything at %1.</source>
        <translation>Aucune des deux révisions n&apos;a de valeur à %1.</translation>
    </message>
    <message>
        <source>The entry is deleted, so it can only be restored whole.</source>
        <translation>L&apos;entrée est supprimée&#xa0;; elle ne peut donc être rétablie qu&apos;en entier.</translation>
    </message>
    <message>
        <source>%1 is always kept: it is part of the session lock or the message queue, or this store&apos;s settings say so.</source>
        <translation>%1 est toujours gardé&#xa0;: il fait partie du verrou de session ou de la file de messages, ou les paramètres de ce magasin l&apos;imposent.</translation>
    </message>
    <message>
        <source>The two revisions differ in %1, so their parts cannot be mixed. Roll back everything, or edit by hand.</source>
        <translation>Les deux révisions diffèrent par %1&#xa0;; leurs parties ne peuvent donc pas être mélangées. Rétablissez tout, ou modifiez à la main.</translation>
    </message>
    <message>
        <source>Give a value to compare %1 with.</source>
        <translation>Indiquez une valeur à comparer à %1.</translation>
    </message>
    <message>
        <source>Roblox allows 500 MB + 1 MB × %1 lifetime users = %2. It does not say how it compresses, so these sizes, from zstd, are estimates.</source>
        <translation>Roblox autorise 500 Mo + 1 Mo × %1 utilisateurs cumulés = %2. Sa méthode de compression n&apos;étant pas publiée, ces tailles, obtenues avec zstd, sont des estimations.</translation>
    </message>
    <message>
        <source>%1 cannot be searched. Export to a .sqlite file for that.</source>
        <translation>Impossible de chercher dans %1. Exportez pour cela vers un fichier .sqlite.</translation>
    </message>
    <message>
        <source>%1 is an unfinished export, so this answer is incomplete.</source>
        <translation>%1 est un export inachevé&#xa0;; cette réponse est donc incomplète.</translation>
    </message>
    <message>
        <source>These entries have more than %1 paths. Survey fewer of them.</source>
        <translation>Ces entrées ont plus de %1 chemins. Inventoriez-en moins.</translation>
    </message>
    <message>
        <source>Sample game</source>
        <translation>Jeu d&apos;exemple</translation>
    </message>
    <message>
        <source>Universe %1</source>
        <translation>Univers %1</translation>
    </message>
    <message>
        <source>Sample test universe</source>
        <translation>Univers de test d&apos;exemple</translation>
    </message>
    <message>
        <source>No saved connection is called “%1”.</source>
        <translation>Aucune connexion enregistrée ne s&apos;appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The connection to copy from has been removed.</source>
        <translation>La connexion source de la copie a été retirée.</translation>
    </message>
    <message>
        <source>The key of “%1” was saved for another origin, and is never sent to %2.</source>
        <translation>La clé de «&#xa0;%1&#xa0;» a été enregistrée pour une autre origine, et n&apos;est jamais envoyée à %2.</translation>
    </message>
    <message>
        <source>--universe needs the API key in the environment variable %1.</source>
        <translation>--universe exige la clé d&apos;API dans la variable d&apos;environnement %1.</translation>
    </message>
    <message>
        <source>%1, capped at %2</source>
        <translation>%1, plafond de %2</translation>
    </message>
    <message>
        <source>The experience, in requests a minute (standard and ordered stores each have these)</source>
        <translation>L&apos;expérience, en requêtes par minute (pour les magasins standard et, séparément, ordonnés)</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limite</translation>
    </message>
    <message>
        <source>Our allowance</source>
        <translation>Notre allocation</translation>
    </message>
    <message>
        <source>One game server, by default, in requests a minute</source>
        <translation>Un serveur de jeu, par défaut, en requêtes par minute</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Tailles</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Élément</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Stockage</translation>
    </message>
    <message>
        <source>500 MB + 1 MB × %1</source>
        <translation>500 Mo + 1 Mo × %1</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 Mo</translation>
    </message>
    <message>
        <source>One value</source>
        <translation>Une valeur</translation>
    </message>
    <message>
        <source>One key, read a minute</source>
        <translation>Une clé, lecture par minute</translation>
    </message>
    <message>
        <source>One key, written a minute</source>
        <translation>Une clé, écriture par minute</translation>
    </message>
    <message>
        <source>--rate takes read, write, list or remove and a number a minute, as in --rate write=60.</source>
        <translation>--rate attend read, write, list ou remove et un nombre par minute, comme --rate write=60.</translation>
    </message>
    <message>
        <source>%1 must be a whole number, %2 or more.</source>
        <translation>%1 doit être un entier supérieur ou égal à %2.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation>%1 doit être un entier compris entre %2 et %3.</translation>
    </message>
    <message>
        <source>Use the built-in sample game.</source>
        <translation>Utiliser le jeu d&apos;exemple intégré.</translation>
    </message>
    <message>
        <source>Use a saved connection; its key is in the keychain.</source>
        <translation>Utiliser une connexion enregistrée&#xa0;; sa clé est dans le trousseau.</translation>
    </message>
    <message>
        <source>Use a universe, with the key in STOREKEEPER_API_KEY.</source>
        <translation>Utiliser un univers, avec la clé dans STOREKEEPER_API_KEY.</translation>
    </message>
    <message>
        <source>Stand-in for every Roblox host: https, or http on loopback.</source>
        <translation>Remplace tous les hôtes Roblox&#xa0;: https, ou http sur la boucle locale.</translation>
    </message>
    <message>
        <source>Players online, for the budget. Default: looked up, else 0.</source>
        <translation>Joueurs en ligne, pour le budget. Par défaut&#xa0;: le nombre relevé, sinon 0.</translation>
    </message>
    <message>
        <source>How much of the game&apos;s budget this machine may use. Default: 50.</source>
        <translation>La part du budget du jeu que cette machine peut utiliser. Par défaut&#xa0;: 50.</translation>
    </message>
    <message>
        <source>At most N a minute for read, write, list or remove.</source>
        <translation>Au plus N par minute pour read, write, list ou remove.</translation>
    </message>
    <message>
        <source>Refuse every change.</source>
        <translation>Refuser toute modification.</translation>
    </message>
    <message>
        <source>Where settings, the journal and the sandbox are kept.</source>
        <translation>Où sont conservés les paramètres, le journal et le bac à sable.</translation>
    </message>
    <message>
        <source>en, fr or it. Default: the setting, else the system&apos;s.</source>
        <translation>en, fr ou it. Par défaut&#xa0;: la langue choisie, sinon celle du système.</translation>
    </message>
    <message>
        <source>--language takes one of: en, fr, it.</source>
        <translation>--language attend l&apos;une de ces valeurs&#xa0;: en, fr, it.</translation>
    </message>
    <message>
        <source>--connection names its own universe, so it cannot go with --universe or --sandbox.</source>
        <translation>--connection désigne déjà un univers, et ne peut donc pas accompagner --universe ou --sandbox.</translation>
    </message>
    <message>
        <source>--sandbox cannot go with --base-url.</source>
        <translation>--sandbox est incompatible avec --base-url.</translation>
    </message>
    <message>
        <source>--base-url is empty. Leave it out to reach Roblox.</source>
        <translation>--base-url est vide. Omettez cette option pour joindre Roblox.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>Impossible d&apos;utiliser %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>SQL: %1.</source>
        <translation>SQL&#xa0;: %1.</translation>
    </message>
    <message>
        <source>it was not made by Storekeeper</source>
        <translation>ce fichier n&apos;a pas été créé par Storekeeper</translation>
    </message>
    <message>
        <source>it was made by a newer Storekeeper</source>
        <translation>ce fichier a été créé par une version plus récente de Storekeeper</translation>
    </message>
    <message>
        <source>Only a query that reads is allowed.</source>
        <translation>Seule une requête de lecture est autorisée.</translation>
    </message>
    <message>
        <source>Give exactly one SQL statement.</source>
        <translation>Indiquez une seule instruction SQL.</translation>
    </message>
    <message>
        <source>User %1 has been erased, so their old data cannot go to %2.</source>
        <translation>L&apos;utilisateur %1 a été effacé&#xa0;; ses anciennes données ne peuvent donc pas aller dans %2.</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>À faire</translation>
    </message>
    <message>
        <source>Will change</source>
        <translation>À modifier</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Traitée</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Inchangée</translation>
    </message>
    <message>
        <source>Not there</source>
        <translation>Absente</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Introuvable</translation>
    </message>
    <message>
        <source>Without the path</source>
        <translation>Sans le chemin</translation>
    </message>
    <message>
        <source>Created since</source>
        <translation>Créée depuis</translation>
    </message>
    <message>
        <source>Without history</source>
        <translation>Sans historique</translation>
    </message>
    <message>
        <source>Not overwritten</source>
        <translation>Non écrasée</translation>
    </message>
    <message>
        <source>Erased player</source>
        <translation>Joueur effacé</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verrouillée</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Conflit</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Échec</translation>
    </message>
    <message>
        <source>Outcome unknown</source>
        <translation>Résultat inconnu</translation>
    </message>
    <message>
        <source>This universe&apos;s journal has no change %1.</source>
        <translation>Le journal de cet univers n&apos;a pas de modification %1.</translation>
    </message>
    <message>
        <source>The system&apos;s keychain is not available (%1).</source>
        <translation>Le trousseau du système est indisponible (%1).</translation>
    </message>
    <message>
        <source>The keychain holds no API key for “%1”.</source>
        <translation>Le trousseau ne contient aucune clé d&apos;API pour «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Cannot write in %1. Is the disk full?</source>
        <translation>Impossible d&apos;écrire dans %1. Le disque est-il plein&#xa0;?</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Increment</source>
        <translation>Incrémenter</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Undelete</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Release lock</source>
        <translation>Libérer le verrou</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Being sent</source>
        <translation>En cours d&apos;envoi</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Appliquée</translation>
    </message>
    <message>
        <source>Found in place</source>
        <translation>Trouvée en place</translation>
    </message>
    <message>
        <source>Not applied</source>
        <translation>Non appliquée</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Annulée</translation>
    </message>
    <message>
        <source>Another connection is called “%1”.</source>
        <translation>Une autre connexion s&apos;appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>facultatif</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Connexion</translation>
    </message>
    <message>
        <source>Delete the store %1</source>
        <translation>Supprimer le magasin %1</translation>
    </message>
    <message>
        <source>Delete store</source>
        <translation>Supprimer le magasin</translation>
    </message>
    <message>
        <source>Type its name</source>
        <translation>Saisissez son nom</translation>
    </message>
    <message>
        <source>The game cannot use the store or any of its entries until it is undeleted, which is possible for 30 days.</source>
        <translation>Le jeu ne pourra plus utiliser ce magasin ni ses entrées avant sa restauration, possible pendant 30 jours.</translation>
    </message>
    <message>
        <source>That is not this store&apos;s name.</source>
        <translation>Ce n&apos;est pas le nom de ce magasin.</translation>
    </message>
    <message>
        <source>Undelete the store %1</source>
        <translation>Restaurer le magasin %1</translation>
    </message>
    <message>
        <source>Undelete store</source>
        <translation>Restaurer le magasin</translation>
    </message>
    <message>
        <source>Take snapshot</source>
        <translation>Prendre l&apos;instantané</translation>
    </message>
    <message>
        <source>Take today&apos;s snapshot of %1?</source>
        <translation>Prendre l&apos;instantané du jour de %1&#xa0;?</translation>
    </message>
    <message>
        <source>The next write to each key then keeps the version before it, even within the hour. Roblox allows one snapshot each UTC day.</source>
        <translation>La prochaine écriture de chaque clé gardera alors la version précédente, même dans la même heure. Roblox autorise un instantané par jour UTC.</translation>
    </message>
    <message>
        <source>Add an ordered store</source>
        <translation>Ajouter un magasin ordonné</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Roblox cannot list ordered stores. Give the name that the game passes to GetOrderedDataStore.</source>
        <translation>Roblox ne peut pas lister les magasins ordonnés. Indiquez le nom que le jeu passe à GetOrderedDataStore.</translation>
    </message>
    <message>
        <source>Give the store&apos;s name.</source>
        <translation>Indiquez le nom du magasin.</translation>
    </message>
    <message>
        <source>The time-out</source>
        <translation>Le délai</translation>
    </message>
    <message>
        <source>Settings of %1</source>
        <translation>Paramètres de %1</translation>
    </message>
    <message>
        <source>Lock time-out</source>
        <translation>Délai du verrou</translation>
    </message>
    <message>
        <source>In seconds; empty for the save library&apos;s default</source>
        <translation>En secondes&#xa0;; vide pour celui de la bibliothèque</translation>
    </message>
    <message>
        <source>Always keep</source>
        <translation>Toujours garder</translation>
    </message>
    <message>
        <source>Save this connection first, so that the job can find it again.</source>
        <translation>Enregistrez d&apos;abord cette connexion, pour que la tâche puisse la retrouver.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>En date du</translation>
    </message>
    <message>
        <source>Now; or 3h ago, or 2027-01-02 14:30</source>
        <translation>Maintenant, ou 3h ago, ou 2027-01-02 14:30</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>SQLite, which can be searched (*.sqlite);;JSON Lines (*.jsonl);;CSV (*.csv)</source>
        <translation>SQLite, qui permet la recherche (*.sqlite);;JSON Lines (*.jsonl);;CSV (*.csv)</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>The whole value; or paths with commas between them</source>
        <translation>Toute la valeur, ou des chemins séparés par des virgules</translation>
    </message>
    <message>
        <source>Import into %1</source>
        <translation>Importer dans %1</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Planifier</translation>
    </message>
    <message>
        <source>Exports and dumps (*.sqlite *.sqlite3 *.db *.jsonl);;All files (*)</source>
        <translation>Exports et dumps (*.sqlite *.sqlite3 *.db *.jsonl);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Into store</source>
        <translation>Magasin cible</translation>
    </message>
    <message>
        <source>The stores that the file names</source>
        <translation>Les magasins nommés dans le fichier</translation>
    </message>
    <message>
        <source>&amp;Overwrite entries that exist</source>
        <translation>Écra&amp;ser les entrées existantes</translation>
    </message>
    <message>
        <source>A .sqlite or .jsonl export, or an OpenCloudTools dump. The whole file is checked first, and the plan writes nothing.</source>
        <translation>Un export .sqlite ou .jsonl, ou un dump OpenCloudTools. Tout le fichier est d&apos;abord vérifié, et le plan n&apos;écrit rien.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouvelle</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Remplacée</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>Entries to copy</source>
        <translation>Entrées à copier</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Copy user %1 of %2 to user %3</source>
        <translation>Copier l&apos;utilisateur %1 de %2 vers l&apos;utilisateur %3</translation>
    </message>
    <message>
        <source>Entries copied: %1. Each can be undone in Changes.</source>
        <translation>Entrées copiées&#xa0;: %1. Chaque copie peut être annulée dans Modifications.</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>Copier %1</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Vérifier…</translation>
    </message>
    <message>
        <source>The copy has the stored value, users and attributes, without any session lock or queued messages. A new user id in the key becomes its user.</source>
        <translation>La copie reprend la valeur stockée, les utilisateurs et les attributs, sans verrou de session ni messages en attente. Un nouvel ID d&apos;utilisateur dans la clé devient son utilisateur.</translation>
    </message>
    <message>
        <source>Copy everything of user %1</source>
        <translation>Copier toutes les données de l&apos;utilisateur %1</translation>
    </message>
    <message>
        <source>To user</source>
        <translation>Utilisateur cible</translation>
    </message>
    <message>
        <source>A user name or id, such as your own</source>
        <translation>Un nom ou un ID d&apos;utilisateur, comme le vôtre</translation>
    </message>
    <message>
        <source>Compare %1 with</source>
        <translation>Comparer %1 avec</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Before:</source>
        <translation>Avant&#xa0;:</translation>
    </message>
    <message>
        <source>After:</source>
        <translation>Après&#xa0;:</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>whole store</source>
        <translation>magasin entier</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Destination</translation>
    </message>
    <message>
        <source>Destinations</source>
        <translation>Destinations</translation>
    </message>
    <message>
        <source>Go to anything</source>
        <translation>Accès rapide</translation>
    </message>
    <message>
        <source>A player&apos;s name or id, a store, a key or a command</source>
        <translation>Nom ou ID d&apos;un joueur, magasin, clé ou commande</translation>
    </message>
    <message>
        <source>Review again</source>
        <translation>Revérifier</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Envoi…</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>Il n&apos;y a rien à modifier.</translation>
    </message>
    <message>
        <source>This will be applied when the player leaves. It waits in Changes, and survives a restart.</source>
        <translation>La modification sera appliquée au départ du joueur. Elle attend dans Modifications, même après un redémarrage.</translation>
    </message>
    <message>
        <source>Cancel it</source>
        <translation>Ne pas l&apos;appliquer</translation>
    </message>
    <message>
        <source>%1: written as change %2.</source>
        <translation>%1&#xa0;: écrit en tant que modification %2.</translation>
    </message>
    <message>
        <source>PRODUCTION</source>
        <translation>PRODUCTION</translation>
    </message>
    <message>
        <source>READ-ONLY</source>
        <translation>LECTURE SEULE</translation>
    </message>
    <message>
        <source>SANDBOX</source>
        <translation>BAC À SABLE</translation>
    </message>
    <message>
        <source>Browse and edit Roblox data stores.</source>
        <translation>Parcourir et modifier les magasins de données Roblox.</translation>
    </message>
    <message>
        <source>A code, a name, or a line pasted from a log</source>
        <translation>Un code, un nom ou une ligne copiée d&apos;un log</translation>
    </message>
    <message>
        <source>Error reference</source>
        <translation>Référence des erreurs</translation>
    </message>
    <message>
        <source>Players online</source>
        <translation>Joueurs en ligne</translation>
    </message>
    <message>
        <source>On one server</source>
        <translation>Sur un serveur</translation>
    </message>
    <message>
        <source>Lifetime users</source>
        <translation>Utilisateurs cumulés</translation>
    </message>
    <message>
        <source>Limits calculator</source>
        <translation>Calculateur de limites</translation>
    </message>
    <message>
        <source>It looks like this player&apos;s, but no template covers it. Add one.</source>
        <translation>Semble appartenir à ce joueur, mais aucun modèle ne la couvre. Ajoutez-en un.</translation>
    </message>
    <message>
        <source>No entry matches.</source>
        <translation>Aucune entrée ne correspond.</translation>
    </message>
    <message>
        <source>Choose a file to import.</source>
        <translation>Choisissez un fichier à importer.</translation>
    </message>
    <message>
        <source>%1 exists already, and may be the only backup. Choose another name, or confirm replacing it (on the command line, with --overwrite).</source>
        <translation>%1 existe déjà et pourrait être la seule sauvegarde. Choisissez un autre nom ou confirmez son remplacement (en ligne de commande, avec --overwrite).</translation>
    </message>
    <message>
        <source>Partly undone by %1</source>
        <translation>Partiellement annulée par %1</translation>
    </message>
    <message>
        <source>Its type is %1. To give it another, change the type first.</source>
        <translation>Son type est %1. Pour lui en donner un autre, changez d&apos;abord le type.</translation>
    </message>
    <message>
        <source>A path must match in letter case, and starts at the root of the stored value. A survey lists the paths.</source>
        <translation>Un chemin respecte la casse et part de la racine de la valeur stockée. Un inventaire liste les chemins.</translation>
    </message>
    <message>
        <source>Set a path, or add a member. In a path, * is every item, and [Id:pet-7] is that one.</source>
        <translation>Définir un chemin, ou ajouter un membre. Dans un chemin, * désigne chaque élément, et [Id:pet-7] celui-là.</translation>
    </message>
    <message>
        <source>Only these keys or user ids: one a line, a spreadsheet&apos;s CSV, or JSON Lines.</source>
        <translation>Seulement ces clés ou ID d&apos;utilisateur&#xa0;: un par ligne, le CSV d&apos;un tableur, ou JSON Lines.</translation>
    </message>
    <message>
        <source>Make the change again to the keys that an earlier job has made it to.</source>
        <translation>Refaire la modification sur les clés où une tâche précédente l&apos;a déjà faite.</translation>
    </message>
    <message>
        <source>Export stores, in every scope; by default all that are known.</source>
        <translation>Exporter des magasins, dans toutes les portées&#xa0;; par défaut, tous ceux qui sont connus.</translation>
    </message>
    <message>
        <source>Take only this store from the file. It can be repeated.</source>
        <translation>Ne prendre que ce magasin dans le fichier. Option répétable.</translation>
    </message>
    <message>
        <source>Write an export&apos;s file without the entries that failed.</source>
        <translation>Écrire le fichier d&apos;un export sans les entrées en échec.</translation>
    </message>
    <message>
        <source>Job %1 was: %2</source>
        <translation>La tâche %1 était&#xa0;: %2</translation>
    </message>
    <message>
        <source>Change %1 was: %2</source>
        <translation>La modification %1 était&#xa0;: %2</translation>
    </message>
    <message>
        <source>Show or set a store&apos;s save library, lock and always-kept paths.</source>
        <translation>Afficher ou définir la bibliothèque de sauvegarde, le verrou et les chemins toujours gardés d&apos;un magasin.</translation>
    </message>
    <message>
        <source>A path that rollbacks, imports and copies always keep.</source>
        <translation>Un chemin que les rétablissements, les imports et les copies gardent toujours.</translation>
    </message>
    <message>
        <source>The save library, such as nevermore, or none.</source>
        <translation>La bibliothèque de sauvegarde, par exemple nevermore, ou none.</translation>
    </message>
    <message>
        <source>The Unix time at which that lock was last renewed.</source>
        <translation>L&apos;heure Unix du dernier renouvellement de ce verrou.</translation>
    </message>
    <message>
        <source>One of the arguments is an API key, shown here as [API key]. Put it in STOREKEEPER_API_KEY, or save a connection.</source>
        <translation>L&apos;un des arguments est une clé d&apos;API, affichée ici comme [API key]. Mettez-la dans STOREKEEPER_API_KEY, ou enregistrez une connexion.</translation>
    </message>
    <message>
        <source>To have the file without what failed: resume %1 --skip-failed</source>
        <translation>Pour obtenir le fichier sans les entrées en échec&#xa0;: resume %1 --skip-failed</translation>
    </message>
    <message>
        <source>Pausing, once what is on its way has been answered…</source>
        <translation>Mise en pause, dès que les requêtes en cours auront reçu leur réponse…</translation>
    </message>
    <message>
        <source>It was interrupted.</source>
        <translation>La tâche a été interrompue.</translation>
    </message>
    <message>
        <source>--skip-failed is for an export.</source>
        <translation>--skip-failed ne s&apos;applique qu&apos;à un export.</translation>
    </message>
    <message>
        <source>A test, such as &quot;/Data/Coins &gt; 1000 and /Data/Pets any (/Level &gt; 55)&quot;. It can be repeated.</source>
        <translation>Un test, comme &quot;/Data/Coins &gt; 1000 and /Data/Pets any (/Level &gt; 55)&quot;. Option répétable.</translation>
    </message>
    <message>
        <source>The listing broke off before its end. %1</source>
        <translation>La liste s&apos;est interrompue avant la fin. %1</translation>
    </message>
    <message>
        <source>A number is too large for a game, whose numbers end near 1.8e308.</source>
        <translation>Un nombre est trop grand pour un jeu, dont les nombres s&apos;arrêtent vers 1.8e308.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Vouliez-vous dire %1&#xa0;?</translation>
    </message>
    <message>
        <source>This sets the score. To add to it, increment it instead.</source>
        <translation>Cela remplace le score. Pour y ajouter un nombre, incrémentez-le plutôt.</translation>
    </message>
    <message>
        <source>A move takes one value to one place. To move within each item, start both paths alike.</source>
        <translation>Un déplacement porte une seule valeur vers un seul endroit. Pour déplacer dans chaque élément, commencez les deux chemins de la même façon.</translation>
    </message>
    <message>
        <source>Its program ended first; settled later by reading.</source>
        <translation>Son programme s&apos;est arrêté avant la fin&#xa0;; résultat établi plus tard par relecture.</translation>
    </message>
    <message>
        <source>This looks like a DataStore2 save, and only its ordered store says which one the game loads, so nothing was written. If it is not one, set the store&apos;s library to none. %1</source>
        <translation>Cela ressemble à une sauvegarde DataStore2, et seul son magasin ordonné indique laquelle le jeu charge&#xa0;; rien n&apos;a donc été écrit. Si ce n&apos;en est pas une, réglez la bibliothèque du magasin sur «&#xa0;Aucune&#xa0;» (none). %1</translation>
    </message>
    <message>
        <source>Change %1 has since replaced the number that was added to, so subtracting could take back too much. Nothing was written.</source>
        <translation>La modification %1 a depuis remplacé le nombre qui avait reçu l&apos;ajout&#xa0;; une soustraction pourrait donc trop reprendre. Rien n&apos;a été écrit.</translation>
    </message>
    <message>
        <source>%1 has been saved since an erased player was copied there. Roll it back or delete it instead.</source>
        <translation>L&apos;entrée %1 a été enregistrée depuis qu&apos;un joueur effacé y a été copié. Rétablissez-la ou supprimez-la plutôt.</translation>
    </message>
    <message>
        <source>Change %1 is waiting for the player to leave: %2.</source>
        <translation>La modification %1 attend le départ du joueur&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Line %1 is not a JSON object with a “key”.</source>
        <translation>La ligne %1 n&apos;est pas un objet JSON avec «&#xa0;key&#xa0;».</translation>
    </message>
    <message>
        <source>Job %1 has made this change to it already.</source>
        <translation>La tâche %1 y a déjà fait cette modification.</translation>
    </message>
    <message>
        <source>It holds user ids, and each could mean several keys: %1. Give the keys themselves.</source>
        <translation>Il contient des ID d&apos;utilisateur, et chacun peut désigner plusieurs clés&#xa0;: %1. Indiquez les clés elles-mêmes.</translation>
    </message>
    <message>
        <source>Line %1 could mean “%2” or “%3”, and the store has both. List the keys with --json, or quote them under the heading “key”.</source>
        <translation>La ligne %1 peut désigner «&#xa0;%2&#xa0;» ou «&#xa0;%3&#xa0;», et le magasin contient les deux. Listez les clés avec --json, ou mettez-les entre guillemets sous l&apos;en-tête «&#xa0;key&#xa0;».</translation>
    </message>
    <message>
        <source>Line %1 is for the scope “%2”, and not “%3”. Leave the scope out to take each row&apos;s own.</source>
        <translation>La ligne %1 concerne la portée «&#xa0;%2&#xa0;», et non «&#xa0;%3&#xa0;». Omettez la portée pour utiliser celle de chaque ligne.</translation>
    </message>
    <message>
        <source>%1 is an ordered store, and there is no standard store of that name.</source>
        <translation>%1 est un magasin ordonné, et aucun magasin standard ne porte ce nom.</translation>
    </message>
    <message>
        <source>%1 has no keys in the scope “%2”. It has keys in: %3.</source>
        <translation>%1 n&apos;a aucune clé dans la portée «&#xa0;%2&#xa0;». Il en a dans&#xa0;: %3.</translation>
    </message>
    <message>
        <source>No key of %1 starts with “%2”. Letter case counts.</source>
        <translation>Aucune clé de %1 ne commence par «&#xa0;%2&#xa0;». La casse compte.</translation>
    </message>
    <message>
        <source>None of these keys exists. The first is %1.</source>
        <translation>Aucune de ces clés n&apos;existe. La première est %1.</translation>
    </message>
    <message>
        <source>No store has a key in that scope, with that prefix. Letter case counts.</source>
        <translation>Aucun magasin n&apos;a de clé dans cette portée, avec ce préfixe. La casse compte.</translation>
    </message>
    <message>
        <source>%1 holds several stores, which cannot all go into one: %2. Choose one (on the command line, with --only).</source>
        <translation>%1 contient plusieurs magasins, qui ne peuvent pas tous aller dans un seul&#xa0;: %2. Choisissez-en un (en ligne de commande, avec --only).</translation>
    </message>
    <message>
        <source>A write to it was interrupted, and may yet land. Retry in a few minutes.</source>
        <translation>Une écriture sur cette entrée a été interrompue, et peut encore aboutir. Réessayez dans quelques minutes.</translation>
    </message>
    <message>
        <source>The job is incomplete. Check the entries whose outcome is unknown: resuming sends again only those that are still unchanged.</source>
        <translation>La tâche est incomplète. Vérifiez les entrées dont le résultat est inconnu&#xa0;: la reprise ne renvoie que celles qui sont encore inchangées.</translation>
    </message>
    <message>
        <source>No entry has anything at %1, so that column is empty.</source>
        <translation>Aucune entrée n&apos;a de valeur à %1&#xa0;; cette colonne est donc vide.</translation>
    </message>
    <message>
        <source>This change had been made already, so nothing was written.</source>
        <translation>Cette modification avait déjà été faite&#xa0;; rien n&apos;a donc été écrit.</translation>
    </message>
    <message>
        <source>Some entries were left alone, since job %1 had made this same change.</source>
        <translation>Certaines entrées ont été laissées telles quelles, car la tâche %1 avait fait cette même modification.</translation>
    </message>
    <message>
        <source>To undo something earlier, give its number from “changes” or “jobs”.</source>
        <translation>Pour annuler quelque chose de plus ancien, indiquez son numéro, donné par «&#xa0;changes&#xa0;» ou «&#xa0;jobs&#xa0;».</translation>
    </message>
    <message>
        <source>The newest change is still waiting. To drop it: cancel %1.</source>
        <translation>La dernière modification est encore en attente. Pour y renoncer&#xa0;: cancel %1.</translation>
    </message>
    <message>
        <source>The newest change, %1, was not applied.</source>
        <translation>La dernière modification, %1, n&apos;a pas été appliquée.</translation>
    </message>
    <message>
        <source>The newest job, %1, was discarded, so it can be undone only entry by entry.</source>
        <translation>La dernière tâche, %1, a été abandonnée&#xa0;; elle ne peut donc être annulée qu&apos;entrée par entrée.</translation>
    </message>
    <message>
        <source>The newest job, %1, changed nothing.</source>
        <translation>La dernière tâche, %1, n&apos;a rien modifié.</translation>
    </message>
    <message>
        <source>The newest change is an erasure, which cannot be undone.</source>
        <translation>La dernière modification est un effacement, qui est irréversible.</translation>
    </message>
    <message>
        <source>This universe&apos;s journal has no change to undo.</source>
        <translation>Le journal de cet univers n&apos;a aucune modification à annuler.</translation>
    </message>
    <message>
        <source>To finish it: resume %1.</source>
        <translation>Pour la terminer&#xa0;: resume %1.</translation>
    </message>
    <message>
        <source>this is a Luau table, and not JSON; in Studio, print HttpService:JSONEncode(value) and copy that</source>
        <translation>ceci est une table Luau, et non du JSON&#xa0;; dans Studio, affichez HttpService:JSONEncode(value) et copiez le résultat</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>Dans %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The list at %1 differs between the two revisions, so a position may name another item. Name the item as in [Id:pet-7], or take the whole list.</source>
        <translation>La liste à %1 diffère entre les deux révisions&#xa0;; une position peut donc désigner un autre élément. Désignez l&apos;élément comme dans [Id:pet-7], ou prenez toute la liste.</translation>
    </message>
    <message>
        <source>Only one of the two revisions has %1.</source>
        <translation>Une seule des deux révisions contient %1.</translation>
    </message>
    <message>
        <source>A path can have at most %1 steps.</source>
        <translation>Un chemin ne peut pas dépasser %1 niveaux.</translation>
    </message>
    <message>
        <source>Another program holds the budget&apos;s file</source>
        <translation>Un autre programme détient le fichier du budget</translation>
    </message>
    <message>
        <source>It is kept until its shards are gone, since only it says where they are.</source>
        <translation>L&apos;entrée est gardée tant que ses fragments existent, car elle seule indique où ils sont.</translation>
    </message>
    <message>
        <source>The stores could not be listed. %1</source>
        <translation>Impossible de lister les magasins. %1</translation>
    </message>
    <message>
        <source>It could not be searched. %1</source>
        <translation>Impossible d&apos;y chercher. %1</translation>
    </message>
    <message>
        <source>Not looked at: ids inside other entries, such as a guild&apos;s members, and ordered stores that this machine does not know.</source>
        <translation>Non examinés&#xa0;: les ID contenus dans d&apos;autres entrées, comme les membres d&apos;une guilde, et les magasins ordonnés que cette machine ne connaît pas.</translation>
    </message>
    <message>
        <source>Nothing was found for user %1 in universe %2.</source>
        <translation>Rien n&apos;a été trouvé pour l&apos;utilisateur %1 dans l&apos;univers %2.</translation>
    </message>
    <message>
        <source>User %1 has no data here. They may never have saved, or have been erased already.</source>
        <translation>L&apos;utilisateur %1 n&apos;a aucune donnée ici. Il n&apos;a peut-être jamais eu de sauvegarde, ou a déjà été effacé.</translation>
    </message>
    <message>
        <source>“%1” cannot end in *, since ordered stores cannot be searched by prefix.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas se terminer par *, car les magasins ordonnés ne permettent pas la recherche par préfixe.</translation>
    </message>
    <message>
        <source>%1 is in the middle of a trade, which the game will finish over any change. Try again once the player has joined.</source>
        <translation>%1 est au milieu d&apos;un échange, que le jeu terminera en écrasant toute modification. Réessayez quand le joueur aura rejoint le jeu.</translation>
    </message>
    <message>
        <source>%1 is sharded: its data is in other entries, which belong to that one revision. It cannot be copied, replaced or rolled back.</source>
        <translation>L&apos;entrée %1 est fragmentée&#xa0;: ses données sont dans d&apos;autres entrées, propres à cette seule révision. Elle ne peut être ni copiée, ni remplacée, ni rétablie.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>The save library must be one of: %1.</source>
        <translation>La bibliothèque de sauvegarde doit être l&apos;une de celles-ci&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A lock is in one place, so its path cannot hold *.</source>
        <translation>Un verrou est à un seul endroit&#xa0;; son chemin ne peut donc pas contenir *.</translation>
    </message>
    <message>
        <source>A lock&apos;s time needs the path of the lock itself, too.</source>
        <translation>L&apos;heure d&apos;un verrou exige aussi le chemin du verrou lui-même.</translation>
    </message>
    <message>
        <source>The store&apos;s rules keep these as they are today: %1.</source>
        <translation>Les règles du magasin gardent ces chemins dans leur état actuel&#xa0;: %1.</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>sur mesure</translation>
    </message>
    <message>
        <source>Suphi&apos;s compression cannot store null.</source>
        <translation>La compression de Suphi ne peut pas stocker null.</translation>
    </message>
    <message>
        <source>Suphi&apos;s compression cannot store the character U+007F.</source>
        <translation>La compression de Suphi ne peut pas stocker le caractère U+007F.</translation>
    </message>
    <message>
        <source>“and” or “or” is expected; text with spaces needs double quotes</source>
        <translation>«&#xa0;and&#xa0;» ou «&#xa0;or&#xa0;» est attendu&#xa0;; un texte avec des espaces exige des guillemets doubles</translation>
    </message>
    <message>
        <source>“%1” is not a test: at “%2”, %3. Write it as in /Data/Coins &gt; 1000 and /Data/Name = &quot;Ada&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un test&#xa0;: à «&#xa0;%2&#xa0;», %3. Écrivez par exemple /Data/Coins &gt; 1000 and /Data/Name = &quot;Ada&quot;.</translation>
    </message>
    <message>
        <source>a path is expected, which starts with a slash</source>
        <translation>un chemin est attendu, commençant par une barre oblique</translation>
    </message>
    <message>
        <source>a value is expected</source>
        <translation>une valeur est attendue</translation>
    </message>
    <message>
        <source>“is” takes one of: %1.</source>
        <translation>«&#xa0;is&#xa0;» attend l&apos;une de ces valeurs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A test can be at most %1 characters long.</source>
        <translation>Un test ne peut pas dépasser %1 caractères.</translation>
    </message>
    <message>
        <source>No entry is a bare value. Give a path, as in /Data/Coins.</source>
        <translation>Aucune entrée n&apos;est une valeur simple. Indiquez un chemin, par exemple /Data/Coins.</translation>
    </message>
    <message>
        <source>No entry has anything at %1.</source>
        <translation>Aucune entrée n&apos;a de valeur à %1.</translation>
    </message>
    <message>
        <source>Already done</source>
        <translation>Déjà traitée</translation>
    </message>
    <message>
        <source>Recognised from each value</source>
        <translation>Reconnue d&apos;après chaque valeur</translation>
    </message>
    <message>
        <source>Save library</source>
        <translation>Bibliothèque de sauvegarde</translation>
    </message>
    <message>
        <source>A path that exists while the player is online</source>
        <translation>Un chemin qui existe tant que le joueur est en ligne</translation>
    </message>
    <message>
        <source>The path of the Unix time of its last renewal</source>
        <translation>Le chemin de l&apos;heure Unix de son dernier renouvellement</translation>
    </message>
    <message>
        <source>One path a line, such as /Data/Receipts. Rollbacks, imports and copies leave these as they are today.</source>
        <translation>Un chemin par ligne, comme /Data/Receipts. Les rétablissements, les imports et les copies les laissent dans leur état actuel.</translation>
    </message>
    <message>
        <source>Make it a second time where the same change has been made alread&amp;y</source>
        <translation>&amp;Refaire la modification là où elle a déjà été faite</translation>
    </message>
    <message>
        <source>Only this store</source>
        <translation>Ce magasin seul</translation>
    </message>
    <message>
        <source>Every store in the file</source>
        <translation>Tous les magasins du fichier</translation>
    </message>
    <message>
        <source>Put the entries in this store. They must all come from one store.</source>
        <translation>Placer les entrées dans ce magasin. Elles doivent toutes venir d&apos;un seul magasin.</translation>
    </message>
    <message>
        <source>The game&apos;s own lock: a path that exists while the player is online.</source>
        <translation>Le verrou propre au jeu : un chemin qui existe tant que le joueur est en ligne.</translation>
    </message>
    <message>
        <source>Change %1 has made this change again since. Taking back the undo would make it twice.</source>
        <translation>La modification %1 a refait ce changement depuis. Revenir sur l&apos;annulation le ferait deux fois.</translation>
    </message>
    <message>
        <source>Job %1 made this change to it, and it is unknown whether the undo was written.</source>
        <translation>La tâche %1 y a fait cette modification, et on ne sait pas si l&apos;annulation a été écrite.</translation>
    </message>
    <message>
        <source>To make the change a second time, give it another note, or tick “Make it a second time” (on the command line, --again).</source>
        <translation>Pour faire la modification une seconde fois, donnez-lui une autre note, ou cochez la case prévue (en ligne de commande, --again).</translation>
    </message>
    <message>
        <source>Job %1 made this same change %2 ago, and did not finish it.</source>
        <translation>La tâche %1 a fait cette même modification il y a %2, sans la terminer.</translation>
    </message>
    <message>
        <source>“%1” could be thousands or a fraction. For thousands, leave the dot out. For a fraction, add a zero.</source>
        <translation>« %1 » peut désigner des milliers ou une fraction. Pour des milliers, ôtez le point. Pour une fraction, ajoutez un zéro.</translation>
    </message>
    <message>
        <source>These stores were too large to list whole, so only keys like their first ones were looked for: %1.</source>
        <translation>Ces magasins étaient trop grands pour être listés en entier ; seules des clés semblables aux premières ont été cherchées : %1.</translation>
    </message>
    <message>
        <source>%1 cannot be stored: this save rounds to a fixed number of decimals (%2).</source>
        <translation>%1 ne peut pas être stocké : cette sauvegarde arrondit à un nombre fixe de décimales (%2).</translation>
    </message>
    <message>
        <source>“)” is expected</source>
        <translation>« ) » est attendu</translation>
    </message>
    <message>
        <source>a comparison is expected (&gt;, &gt;=, &lt;, &lt;=, =, !=, contains, exists, missing, is, any)</source>
        <translation>une comparaison est attendue (&gt;, &gt;=, &lt;, &lt;=, =, !=, contains, exists, missing, is, any)</translation>
    </message>
    <message>
        <source>a test between “(” and “)” is expected</source>
        <translation>un test entre « ( » et « ) » est attendu</translation>
    </message>
    <message>
        <source>%1 in universe %2 is a copy of their data, made by change %3. Undoing that change removes it.</source>
        <translation>%1, dans l&apos;univers %2, est une copie de ses données, faite par la modification %3. Annuler cette modification la retire.</translation>
    </message>
    <message>
        <source>Game&apos;s own lock</source>
        <translation>Verrou propre au jeu</translation>
    </message>
    <message>
        <source>Time of that lock</source>
        <translation>Heure de ce verrou</translation>
    </message>
    <message>
        <source>Line %1 names the store “%2”, which is not exactly “%3”. Correct it, or remove the line.</source>
        <translation>La ligne %1 nomme le magasin « %2 », qui n&apos;est pas exactement « %3 ». Corrigez-la ou retirez-la.</translation>
    </message>
    <message>
        <source>DataStore2 finds its saves through an ordered store, so copy the player instead.</source>
        <translation>DataStore2 trouve ses sauvegardes par un magasin ordonné ; copiez plutôt le joueur.</translation>
    </message>
    <message>
        <source>It was deleted earlier.</source>
        <translation>Sa suppression est antérieure.</translation>
    </message>
    <message>
        <source>Deleted stores cannot be looked into. If one of these is undeleted, run the erasure again: %1.</source>
        <translation>Les magasins supprimés ne peuvent pas être examinés. Si l&apos;un de ceux-ci est rétabli, relancez l&apos;effacement : %1.</translation>
    </message>
    <message>
        <source>%1 is to be kept, but the save spells it in another letter case.</source>
        <translation>%1 doit être conservé, mais la sauvegarde l&apos;écrit avec une autre casse.</translation>
    </message>
    <message>
        <source>%1 is to be kept, but part of it lies in something that this change would remove. Keep that too, or change fewer paths.</source>
        <translation>%1 doit être conservé, mais une partie se trouve dans un élément que cette modification retirerait. Conservez-le aussi, ou modifiez moins de chemins.</translation>
    </message>
</context>
<context>
    <name>TemplatesDialog</name>
    <message>
        <source>Where a player&apos;s data lives</source>
        <translation>Où sont les données d&apos;un joueur</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Ordered entry</source>
        <translation>Entrée ordonnée</translation>
    </message>
    <message>
        <source>Whole store</source>
        <translation>Magasin entier</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>&amp;Propose from keys</source>
        <translation>&amp;Déduire des clés</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message numerus="yes">
        <source>%n template(s) added. Check them before you save.</source>
        <translation>
            <numerusform>%Ln modèle ajouté. Vérifiez-le avant d&apos;enregistrer.</numerusform>
            <numerusform>%Ln modèles ajoutés. Vérifiez-les avant d&apos;enregistrer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking at the keys…</source>
        <translation>Examen des clés…</translation>
    </message>
    <message>
        <source>Import templates</source>
        <translation>Importer des modèles</translation>
    </message>
    <message>
        <source>JSON (*.json);;All files (*)</source>
        <translation>JSON (*.json);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Export templates</source>
        <translation>Exporter les modèles</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Export terminé.</translation>
    </message>
    <message>
        <source>{UserId} stands for the player&apos;s id. The player page, copying and erasure work on these places.</source>
        <translation>{UserId} représente l&apos;identifiant du joueur. La page du joueur, la copie et l&apos;effacement portent sur ces emplacements.</translation>
    </message>
</context>
<context>
    <name>sk::Actions</name>
    <message>
        <source>&amp;New Connection…</source>
        <translation>&amp;Nouvelle connexion…</translation>
    </message>
    <message>
        <source>&amp;Edit Connection…</source>
        <translation>&amp;Modifier la connexion…</translation>
    </message>
    <message>
        <source>&amp;Remove Connection…</source>
        <translation>&amp;Retirer la connexion…</translation>
    </message>
    <message>
        <source>Open the Sample &amp;Game</source>
        <translation>Ouvrir le &amp;jeu d&apos;exemple</translation>
    </message>
    <message>
        <source>Close Connection</source>
        <translation>Fermer la connexion</translation>
    </message>
    <message>
        <source>&amp;Load Value from File…</source>
        <translation>&amp;Charger la valeur d&apos;un fichier…</translation>
    </message>
    <message>
        <source>Save Value to &amp;File…</source>
        <translation>&amp;Enregistrer la valeur dans un fichier…</translation>
    </message>
    <message>
        <source>Export &amp;Audit Trail…</source>
        <translation>Exporter la piste d&apos;&amp;audit…</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>&amp;Fermer l&apos;onglet</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Ann&amp;uler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Re&amp;faire</translation>
    </message>
    <message>
        <source>&amp;Find and Replace…</source>
        <translation>&amp;Rechercher et remplacer…</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>Rechercher le suivant</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>Rechercher le précédent</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>F&amp;ormater</translation>
    </message>
    <message>
        <source>&amp;Edit Value</source>
        <translation>&amp;Modifier la valeur</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Re&amp;nommer</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>Add &amp;Inside</source>
        <translation>Ajouter à l&apos;&amp;intérieur</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>Re&amp;tirer</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Copy &amp;Path</source>
        <translation>Copier le c&amp;hemin</translation>
    </message>
    <message>
        <source>&amp;Copy Value</source>
        <translation>&amp;Copier la valeur</translation>
    </message>
    <message>
        <source>Paste &amp;Value</source>
        <translation>Coller la &amp;valeur</translation>
    </message>
    <message>
        <source>Change to String</source>
        <translation>Convertir en chaîne</translation>
    </message>
    <message>
        <source>Change to Number</source>
        <translation>Convertir en nombre</translation>
    </message>
    <message>
        <source>Change to Boolean</source>
        <translation>Convertir en booléen</translation>
    </message>
    <message>
        <source>Change to Array</source>
        <translation>Convertir en tableau</translation>
    </message>
    <message>
        <source>Change to Object</source>
        <translation>Convertir en objet</translation>
    </message>
    <message>
        <source>Change to Null</source>
        <translation>Convertir en null</translation>
    </message>
    <message>
        <source>Expand All</source>
        <translation>Tout développer</translation>
    </message>
    <message>
        <source>Collapse All</source>
        <translation>Tout réduire</translation>
    </message>
    <message>
        <source>&amp;New Entry…</source>
        <translation>&amp;Nouvelle entrée…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Enregistrer…</translation>
    </message>
    <message>
        <source>Discard Edits</source>
        <translation>Abandonner les modifications</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Recharger</translation>
    </message>
    <message>
        <source>Copy Edits as a &amp;Command</source>
        <translation>Copier les modifications en &amp;commande</translation>
    </message>
    <message>
        <source>C&amp;opy Entry To…</source>
        <translation>C&amp;opier l&apos;entrée vers…</translation>
    </message>
    <message>
        <source>Co&amp;mpare With…</source>
        <translation>Co&amp;mparer avec…</translation>
    </message>
    <message>
        <source>&amp;Pin</source>
        <translation>É&amp;pingler</translation>
    </message>
    <message>
        <source>Set &amp;Value…</source>
        <translation>Définir la &amp;valeur…</translation>
    </message>
    <message>
        <source>&amp;Increment…</source>
        <translation>&amp;Incrémenter…</translation>
    </message>
    <message>
        <source>&amp;Delete Entry…</source>
        <translation>&amp;Supprimer l&apos;entrée…</translation>
    </message>
    <message>
        <source>Undelete Entry…</source>
        <translation>Restaurer l&apos;entrée…</translation>
    </message>
    <message>
        <source>Value at a &amp;Time…</source>
        <translation>Valeur à une &amp;date…</translation>
    </message>
    <message>
        <source>Roll &amp;Back…</source>
        <translation>Réta&amp;blir…</translation>
    </message>
    <message>
        <source>&amp;Field History</source>
        <translation>&amp;Historique du champ</translation>
    </message>
    <message>
        <source>&amp;Health Check…</source>
        <translation>Di&amp;agnostic…</translation>
    </message>
    <message>
        <source>Store Settings…</source>
        <translation>Paramètres du magasin…</translation>
    </message>
    <message>
        <source>Add an &amp;Ordered Store…</source>
        <translation>&amp;Ajouter un magasin ordonné…</translation>
    </message>
    <message>
        <source>&amp;Forget the Ordered Store</source>
        <translation>&amp;Oublier le magasin ordonné</translation>
    </message>
    <message>
        <source>&amp;Delete Store…</source>
        <translation>&amp;Supprimer le magasin…</translation>
    </message>
    <message>
        <source>&amp;Undelete Store…</source>
        <translation>&amp;Restaurer le magasin…</translation>
    </message>
    <message>
        <source>Take a S&amp;napshot…</source>
        <translation>&amp;Prendre un instantané…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>Change &amp;Many Entries…</source>
        <translation>&amp;Modifier plusieurs entrées…</translation>
    </message>
    <message>
        <source>&amp;Search an Export…</source>
        <translation>&amp;Chercher dans un export…</translation>
    </message>
    <message>
        <source>&amp;Go to Anything…</source>
        <translation>&amp;Accès rapide…</translation>
    </message>
    <message>
        <source>&amp;Show Player</source>
        <translation>Afficher le &amp;joueur</translation>
    </message>
    <message>
        <source>&amp;Copy Player…</source>
        <translation>&amp;Copier le joueur…</translation>
    </message>
    <message>
        <source>&amp;Templates…</source>
        <translation>&amp;Modèles…</translation>
    </message>
    <message>
        <source>Right to &amp;Erasure…</source>
        <translation>Droit à l&apos;&amp;effacement…</translation>
    </message>
    <message>
        <source>&amp;Tree</source>
        <translation>&amp;Arbre</translation>
    </message>
    <message>
        <source>Te&amp;xt</source>
        <translation>Te&amp;xte</translation>
    </message>
    <message>
        <source>&amp;Versions</source>
        <translation>&amp;Versions</translation>
    </message>
    <message>
        <source>Go to &amp;Stores</source>
        <translation>Aller aux ma&amp;gasins</translation>
    </message>
    <message>
        <source>Go to &amp;Keys</source>
        <translation>Aller aux &amp;clés</translation>
    </message>
    <message>
        <source>Show &amp;Deleted</source>
        <translation>Afficher les éléments &amp;supprimés</translation>
    </message>
    <message>
        <source>&amp;Refresh Lists</source>
        <translation>Actualis&amp;er les listes</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>Onglet suivant</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Onglet précédent</translation>
    </message>
    <message>
        <source>&amp;Budget…</source>
        <translation>&amp;Budget…</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>&amp;File d&apos;attente</translation>
    </message>
    <message>
        <source>Re&amp;quests</source>
        <translation>Re&amp;quêtes</translation>
    </message>
    <message>
        <source>&amp;Changes</source>
        <translation>&amp;Modifications</translation>
    </message>
    <message>
        <source>&amp;Jobs</source>
        <translation>&amp;Tâches</translation>
    </message>
    <message>
        <source>&amp;Pause All Requests</source>
        <translation>Sus&amp;pendre toutes les requêtes</translation>
    </message>
    <message>
        <source>Follow the System&apos;s Theme</source>
        <translation>Suivre le thème du système</translation>
    </message>
    <message>
        <source>Light Theme</source>
        <translation>Thème clair</translation>
    </message>
    <message>
        <source>Dark Theme</source>
        <translation>Thème sombre</translation>
    </message>
    <message>
        <source>&amp;Reset the Sample Game…</source>
        <translation>&amp;Réinitialiser le jeu d&apos;exemple…</translation>
    </message>
    <message>
        <source>&amp;Error Reference</source>
        <translation>Référence des &amp;erreurs</translation>
    </message>
    <message>
        <source>&amp;Limits Calculator</source>
        <translation>Calculateur de &amp;limites</translation>
    </message>
    <message>
        <source>&amp;About Storekeeper</source>
        <translation>À &amp;propos de Storekeeper</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>E&amp;ntry</source>
        <translation>E&amp;ntrée</translation>
    </message>
    <message>
        <source>&amp;Player</source>
        <translation>&amp;Joueur</translation>
    </message>
    <message>
        <source>S&amp;tore</source>
        <translation>&amp;Magasin</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Sandbox</source>
        <translation>&amp;Bac à sable</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
</context>
<context>
    <name>sk::AddressForm</name>
    <message>
        <source>Store</source>
        <translation>Magasin</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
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
        <translation>Budget de requêtes</translation>
    </message>
    <message>
        <source>Open Cloud spends the same budget as the live game. These figures count the requests of every Storekeeper program on this machine. They cannot show what the game itself is using, so leave it room.</source>
        <translation>Open Cloud consomme le même budget que le jeu en service. Ces chiffres comptent les requêtes de tous les programmes Storekeeper de cette machine. Ils ne montrent pas ce que le jeu lui-même utilise&#xa0;: laissez-lui de la marge.</translation>
    </message>
    <message>
        <source>The API key owner&apos;s quota</source>
        <translation>Quota du propriétaire de la clé d&apos;API</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>(base + rate × players) × share</source>
        <translation>(base + taux × joueurs) × part</translation>
    </message>
    <message>
        <source>Last minute</source>
        <translation>Dernière minute</translation>
    </message>
    <message>
        <source>Last 3 minutes</source>
        <translation>3 dernières minutes</translation>
    </message>
    <message>
        <source>Our share</source>
        <translation>Notre part</translation>
    </message>
    <message>
        <source>Players online</source>
        <translation>Joueurs en ligne</translation>
    </message>
    <message>
        <source>Looked up</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>%1 cap</source>
        <translation>Plafond&#xa0;: %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>%1, slowed to %2 a minute</source>
        <translation>%1, ralenti à %2 par minute</translation>
    </message>
    <message>
        <source>Another running program asks for %1%, and the lowest share holds.</source>
        <translation>Un autre programme en cours demande %1 %, et la part la plus faible s&apos;applique.</translation>
    </message>
    <message>
        <source>No reply has stated it yet.</source>
        <translation>Aucune réponse ne l&apos;a encore indiqué.</translation>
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
        <translation>Les requêtes de cette machine sur la dernière minute, face à son allocation. Cliquez pour les détails.</translation>
    </message>
</context>
<context>
    <name>sk::ChangesModel</name>
    <message>
        <source>Undone by %1</source>
        <translation>Annulée par %1</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N°</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Edit and note</source>
        <translation>Détail et note</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Auteur</translation>
    </message>
</context>
<context>
    <name>sk::ChangesPane</name>
    <message>
        <source>Search by key, note, edit or author</source>
        <translation>Chercher par clé, note, détail ou auteur</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Modifications</translation>
    </message>
    <message>
        <source>No changes yet</source>
        <translation>Aucune modification</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>Every change made from this machine is kept here for 90 days.</source>
        <translation>Chaque modification faite depuis cette machine est conservée ici 90 jours.</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Annuler…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>No change is selected</source>
        <translation>Aucune modification sélectionnée</translation>
    </message>
    <message>
        <source>Export audit trail</source>
        <translation>Exporter la piste d&apos;audit</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <translation>JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Impossible d&apos;écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Exported to %1. It holds players&apos; data.</source>
        <translation>Exporté vers %1. Ce fichier contient des données de joueurs.</translation>
    </message>
    <message>
        <source>No values are kept</source>
        <translation>Aucune valeur n&apos;est conservée</translation>
    </message>
    <message>
        <source>This player&apos;s data has been erased.</source>
        <translation>Les données de ce joueur ont été effacées.</translation>
    </message>
    <message>
        <source>Cancel the edit</source>
        <translation>Ne pas appliquer</translation>
    </message>
</context>
<context>
    <name>sk::CompareView</name>
    <message>
        <source>Changes by path</source>
        <translation>Modifications par chemin</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Modifications</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Côte à côte</translation>
    </message>
    <message>
        <source>Way of comparing</source>
        <translation>Mode de comparaison</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%Ln modification</numerusform>
            <numerusform>%Ln modifications</numerusform>
        </translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>Aucune différence</translation>
    </message>
    <message>
        <source>Only the order or spelling differs</source>
        <translation>Seul l&apos;ordre ou la notation diffère</translation>
    </message>
</context>
<context>
    <name>sk::ConnectionBox</name>
    <message>
        <source>This is &amp;production: change live players&apos; data</source>
        <translation>Univers de &amp;production&#xa0;: modifier les données de vrais joueurs</translation>
    </message>
    <message>
        <source>Tick the box to change a production universe.</source>
        <translation>Cochez la case pour modifier un univers de production.</translation>
    </message>
</context>
<context>
    <name>sk::ConnectionDialog</name>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Connect to a game</source>
        <translation>Se connecter à un jeu</translation>
    </message>
    <message>
        <source>Edit connection</source>
        <translation>Modifier la connexion</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Universe id, place id, or the game&apos;s address</source>
        <translation>ID d&apos;univers, ID de lieu ou adresse du jeu</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Clé d&apos;API</translation>
    </message>
    <message>
        <source>Paste it here</source>
        <translation>Collez-la ici</translation>
    </message>
    <message>
        <source>Leave empty to keep the saved key</source>
        <translation>Laissez vide pour garder la clé enregistrée</translation>
    </message>
    <message>
        <source>Production: every change takes an extra step</source>
        <translation>Production&#xa0;: une étape de plus à chaque modification</translation>
    </message>
    <message>
        <source>Read-only: refuse every change</source>
        <translation>Lecture seule&#xa0;: refuser toute modification</translation>
    </message>
    <message>
        <source>Make one at create.roblox.com/dashboard/credentials. It is kept only in the system&apos;s keychain. Give it these permissions; to look only, list and read are enough:
%1</source>
        <translation>Créez-en une sur create.roblox.com/dashboard/credentials. Elle n&apos;est conservée que dans le trousseau du système. Donnez-lui ces autorisations&#xa0;; pour consulter, list et read suffisent&#xa0;:
%1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>The game&apos;s name, unless you give another</source>
        <translation>Par défaut, le nom du jeu</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>Which game do you mean?</source>
        <translation>De quel jeu s&apos;agit-il&#xa0;?</translation>
    </message>
    <message>
        <source>That number is one game&apos;s universe id and another&apos;s place id.</source>
        <translation>Ce nombre est l&apos;ID d&apos;univers d&apos;un jeu et l&apos;ID de lieu d&apos;un autre.</translation>
    </message>
    <message>
        <source>The name holds the API key, and names are saved as plain text. Give another.</source>
        <translation>Le nom contient la clé d&apos;API, or les noms sont enregistrés en clair. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Universe %1</source>
        <translation>Univers %1</translation>
    </message>
    <message>
        <source>The key works.</source>
        <translation>La clé fonctionne.</translation>
    </message>
    <message>
        <source>The key lacks these permissions:</source>
        <translation>Il manque ces autorisations à la clé&#xa0;:</translation>
    </message>
    <message>
        <source>%1, to %2</source>
        <translation>%1, pour %2</translation>
    </message>
    <message>
        <source>Roblox would not describe the key, so only listing stores was tried.</source>
        <translation>Roblox a refusé de décrire la clé&#xa0;; seul le listage des magasins a donc été testé.</translation>
    </message>
    <message>
        <source>It expires on %1.</source>
        <translation>Elle expire le %1.</translation>
    </message>
    <message>
        <source>The API key lasts only until you quit. %1</source>
        <translation>La clé d&apos;API ne sera gardée que jusqu&apos;à la fermeture. %1</translation>
    </message>
    <message>
        <source>My own universe %1</source>
        <translation>Mon propre univers %1</translation>
    </message>
    <message>
        <source>%1, by its place id</source>
        <translation>%1, par son ID de lieu</translation>
    </message>
    <message>
        <source>That number is a game&apos;s place id. It may also be the id of a private universe, which cannot be looked up.</source>
        <translation>Ce nombre est l&apos;ID de lieu d&apos;un jeu. Il peut aussi être l&apos;ID d&apos;un univers privé, impossible à rechercher.</translation>
    </message>
</context>
<context>
    <name>sk::DiffModel</name>
    <message>
        <source>Path</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>not there</source>
        <translation>absent</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>retiré</translation>
    </message>
</context>
<context>
    <name>sk::EntryCommands</name>
    <message>
        <source>The entry changed while you were editing. Your edits are merged into its newest value, shown here as “Before”.</source>
        <translation>L&apos;entrée a changé pendant que vous la modifiiez. Vos modifications sont fusionnées avec sa dernière valeur, affichée ici sous «&#xa0;Avant&#xa0;».</translation>
    </message>
    <message>
        <source>Increment %1</source>
        <translation>Incrémenter %1</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Vérifier…</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>A whole number; negative to subtract</source>
        <translation>Un entier&#xa0;; négatif pour soustraire</translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translation>Problème&#xa0;: %1</translation>
    </message>
    <message>
        <source>Release the lock…</source>
        <translation>Libérer le verrou…</translation>
    </message>
    <message>
        <source>Load value</source>
        <translation>Charger la valeur</translation>
    </message>
    <message>
        <source>JSON (*.json);;All files (*)</source>
        <translation>JSON (*.json);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Save value</source>
        <translation>Enregistrer la valeur</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>Enregistré dans %1.</translation>
    </message>
    <message>
        <source>Copied the edits to the value. Add --connection or --sandbox to run them.</source>
        <translation>Les modifications de la valeur sont copiées. Ajoutez --connection ou --sandbox pour les exécuter.</translation>
    </message>
</context>
<context>
    <name>sk::EntryTab</name>
    <message>
        <source>These edits would not survive a crash. %1</source>
        <translation>Ces modifications seraient perdues en cas de plantage. %1</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Arbre</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Field history</source>
        <translation>Historique du champ</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>These unsaved edits were kept from last time.</source>
        <translation>Ces modifications non enregistrées datent de la dernière session.</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Les abandonner</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>The entry has changed since you began editing.</source>
        <translation>L&apos;entrée a changé depuis le début de vos modifications.</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Fusionner…</translation>
    </message>
    <message>
        <source>Undelete…</source>
        <translation>Restaurer…</translation>
    </message>
    <message>
        <source>Create it</source>
        <translation>La créer</translation>
    </message>
    <message>
        <source>This entry was deleted</source>
        <translation>Cette entrée a été supprimée</translation>
    </message>
    <message>
        <source>Key not found</source>
        <translation>Clé introuvable</translation>
    </message>
    <message>
        <source>Deleted %1. Roblox keeps its versions for 30 days.</source>
        <translation>Suppression&#xa0;: %1. Roblox conserve ses versions 30 jours.</translation>
    </message>
    <message>
        <source>There is no %1. Check the scope and the letter case.</source>
        <translation>%1 n&apos;existe pas. Vérifiez la portée et la casse.</translation>
    </message>
    <message>
        <source>Value at a time</source>
        <translation>Valeur à une date</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>3h ago, or 2027-01-02 14:30</source>
        <translation>3h ago, ou 2027-01-02 14:30</translation>
    </message>
    <message>
        <source>Cancel it</source>
        <translation>Ne pas l&apos;appliquer</translation>
    </message>
    <message>
        <source>Cancel %1</source>
        <translation>Ne pas appliquer %1</translation>
    </message>
</context>
<context>
    <name>sk::EntryTabs</name>
    <message>
        <source>Open entries</source>
        <translation>Entrées ouvertes</translation>
    </message>
    <message>
        <source>No entry is open</source>
        <translation>Aucune entrée ouverte</translation>
    </message>
    <message>
        <source>Pick a store, then a key. Or press %1 and type a player&apos;s name.</source>
        <translation>Choisissez un magasin, puis une clé. Ou appuyez sur %1 et saisissez le nom d&apos;un joueur.</translation>
    </message>
    <message>
        <source>New entry</source>
        <translation>Nouvelle entrée</translation>
    </message>
    <message>
        <source>Edit its value</source>
        <translation>Modifier sa valeur</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Fermer l&apos;onglet</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Enregistrer…</translation>
    </message>
    <message>
        <source>&amp;Discard edits</source>
        <translation>&amp;Abandonner les modifications</translation>
    </message>
    <message>
        <source>%1 has unsaved edits</source>
        <translation>%1 a des modifications non enregistrées</translation>
    </message>
    <message>
        <source>Closing the tab without saving discards them.</source>
        <translation>Elles seront perdues si vous fermez l&apos;onglet sans enregistrer.</translation>
    </message>
</context>
<context>
    <name>sk::FieldHistoryModel</name>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modification</translation>
    </message>
    <message>
        <source>local</source>
        <translation>locale</translation>
    </message>
    <message>
        <source>could not be read</source>
        <translation>lecture impossible</translation>
    </message>
    <message>
        <source>entry deleted</source>
        <translation>entrée supprimée</translation>
    </message>
    <message>
        <source>not there</source>
        <translation>absent</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 de plus</translation>
    </message>
    <message>
        <source>%1 fewer</source>
        <translation>%1 de moins</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>modifié</translation>
    </message>
</context>
<context>
    <name>sk::FieldPlot</name>
    <message>
        <source>Plot of the values in the table</source>
        <translation>Graphique des valeurs du tableau</translation>
    </message>
    <message>
        <source>Largest drop: %1, %2</source>
        <translation>Plus forte baisse&#xa0;: %1, %2</translation>
    </message>
</context>
<context>
    <name>sk::FieldView</name>
    <message>
        <source>Field history</source>
        <translation>Historique du champ</translation>
    </message>
    <message>
        <source>Restore this field…</source>
        <translation>Rétablir ce champ…</translation>
    </message>
    <message>
        <source>Pick a field</source>
        <translation>Choisissez un champ</translation>
    </message>
    <message>
        <source>Select a row in the tree, then choose Field History.</source>
        <translation>Sélectionnez une ligne de l&apos;arbre, puis choisissez Historique du champ.</translation>
    </message>
    <message>
        <source>History of %1</source>
        <translation>Historique de %1</translation>
    </message>
    <message numerus="yes">
        <source>This history costs %n read(s)</source>
        <translation>
            <numerusform>Cet historique coûte %Ln lecture</numerusform>
            <numerusform>Cet historique coûte %Ln lectures</numerusform>
        </translation>
    </message>
    <message>
        <source>They come out of the budget that the live game uses too.</source>
        <translation>Les lectures sont prises sur le budget qu&apos;utilise aussi le jeu en service.</translation>
    </message>
    <message>
        <source>Read the newest %1</source>
        <translation>Lire les %1 dernières</translation>
    </message>
    <message>
        <source>Read all</source>
        <translation>Tout lire</translation>
    </message>
</context>
<context>
    <name>sk::FileField</name>
    <message>
        <source>&amp;Browse…</source>
        <translation>Parco&amp;urir…</translation>
    </message>
</context>
<context>
    <name>sk::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Résultat précédent</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Résultat suivant</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Aucun résultat</translation>
    </message>
</context>
<context>
    <name>sk::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
</context>
<context>
    <name>sk::JobCommands</name>
    <message>
        <source>Search an export</source>
        <translation>Chercher dans un export</translation>
    </message>
    <message>
        <source>SQLite exports (*.sqlite);;All files (*)</source>
        <translation>Exports SQLite (*.sqlite);;Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>sk::JobItemsModel</name>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Détail</translation>
    </message>
</context>
<context>
    <name>sk::JobPage</name>
    <message>
        <source>The job&apos;s entries</source>
        <translation>Entrées de la tâche</translation>
    </message>
    <message>
        <source>No entries here</source>
        <translation>Aucune entrée ici</translation>
    </message>
    <message>
        <source>The exported entries are in the file</source>
        <translation>Les entrées exportées sont dans le fichier</translation>
    </message>
    <message>
        <source>Planned changes</source>
        <translation>Modifications prévues</translation>
    </message>
    <message>
        <source>&amp;Apply…</source>
        <translation>A&amp;ppliquer…</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>Pau&amp;se</translation>
    </message>
    <message>
        <source>Sear&amp;ch it</source>
        <translation>Re&amp;chercher</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <translation>Ann&amp;uler…</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>Aband&amp;onner…</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Tâche %1</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Nothing has been written. %1</source>
        <translation>Rien n&apos;a été écrit. %1</translation>
    </message>
    <message>
        <source>To apply it: %1</source>
        <translation>Pour l&apos;appliquer&#xa0;: %1</translation>
    </message>
    <message>
        <source>This file is incomplete. What it does hold can be imported.</source>
        <translation>Ce fichier est incomplet. Ce qu&apos;il contient peut être importé.</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>&amp;Retry locked and failed</source>
        <translation>&amp;Réessayer verrous et échecs</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more change(s) are not shown.</source>
        <translation>
            <numerusform>%Ln autre modification n&apos;est pas affichée.</numerusform>
            <numerusform>%Ln autres modifications ne sont pas affichées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply the plan</source>
        <translation>Appliquer le plan</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Take a &amp;snapshot first, so that Roblox keeps each version that is replaced</source>
        <translation>Prendre d&apos;abord un in&amp;stantané, pour que Roblox garde chaque version remplacée</translation>
    </message>
    <message>
        <source>&amp;Try it on a few entries, then pause</source>
        <translation>&amp;Essayer sur quelques entrées, puis faire une pause</translation>
    </message>
    <message>
        <source>Entries in the trial</source>
        <translation>Entrées de l&apos;essai</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Tâche</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Connexion</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Each entry is read again, and journalled before it is written. The whole job can be undone.</source>
        <translation>Chaque entrée est relue, puis journalisée avant d&apos;être écrite. Toute la tâche peut être annulée.</translation>
    </message>
    <message>
        <source>The snapshot failed, so nothing was applied. %1</source>
        <translation>L&apos;instantané a échoué&#xa0;; rien n&apos;a donc été appliqué. %1</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>What it changed stays, and can then be undone only entry by entry, in Changes.</source>
        <translation>Ses modifications restent, et ne s&apos;annulent plus qu&apos;entrée par entrée, dans Modifications.</translation>
    </message>
    <message>
        <source>It is taken off the list. A finished export&apos;s file stays; a partial one goes.</source>
        <translation>Elle est retirée de la liste. Le fichier d&apos;un export terminé reste&#xa0;; un fichier partiel est supprimé.</translation>
    </message>
    <message>
        <source>Discard job %1?</source>
        <translation>Abandonner la tâche %1&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Write the file without what failed</source>
        <translation>Écrire &amp;le fichier sans les échecs</translation>
    </message>
</context>
<context>
    <name>sk::Jobs</name>
    <message>
        <source>Job %1 has no change left to undo. If an undo of it was undone, undo that newer job.</source>
        <translation>La tâche %1 n&apos;a plus de modification à annuler. Si son annulation a été annulée, annulez cette tâche plus récente.</translation>
    </message>
    <message>
        <source>Job %1 is running. Pause it first.</source>
        <translation>La tâche %1 est en cours. Mettez-la d&apos;abord en pause.</translation>
    </message>
    <message>
        <source>Job %1 has changed nothing, so there is nothing to undo.</source>
        <translation>La tâche %1 n&apos;a rien modifié&#xa0;; il n&apos;y a donc rien à annuler.</translation>
    </message>
    <message>
        <source>Job %1 is running already, in this program or another.</source>
        <translation>La tâche %1 est déjà en cours, dans ce programme ou un autre.</translation>
    </message>
    <message>
        <source>Job %1 has been undone, so it cannot go on.</source>
        <translation>La tâche %1 a été annulée&#xa0;; elle ne peut donc pas continuer.</translation>
    </message>
    <message>
        <source>Job %1 was cut short before it had its keys. Start it anew.</source>
        <translation>La tâche %1 a été interrompue avant d&apos;avoir ses clés. Recommencez-la.</translation>
    </message>
    <message>
        <source>This universe has no job %1.</source>
        <translation>Cet univers n&apos;a pas de tâche %1.</translation>
    </message>
</context>
<context>
    <name>sk::JobsPane</name>
    <message>
        <source>No.</source>
        <translation>N°</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Tâche</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Entrées</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Tâches</translation>
    </message>
    <message>
        <source>No jobs yet</source>
        <translation>Aucune tâche</translation>
    </message>
    <message>
        <source>Exports, imports and changes to many entries are listed here for 90 days.</source>
        <translation>Les exports, les imports et les modifications en masse sont listés ici pendant 90 jours.</translation>
    </message>
</context>
<context>
    <name>sk::Journal</name>
    <message>
        <source>Change %1 has been undone already.</source>
        <translation>La modification %1 a déjà été annulée.</translation>
    </message>
    <message>
        <source>The waiting edit was cancelled.</source>
        <translation>La modification en attente a été annulée.</translation>
    </message>
    <message>
        <source>The change could not be journalled, so it was not sent. %1</source>
        <translation>La modification n&apos;a pas pu être journalisée&#xa0;; elle n&apos;a donc pas été envoyée. %1</translation>
    </message>
    <message>
        <source>Change %1 is not waiting.</source>
        <translation>La modification %1 n&apos;est pas en attente.</translation>
    </message>
    <message>
        <source>%1 has no revision %2.</source>
        <translation>%1 n&apos;a pas de révision %2.</translation>
    </message>
    <message>
        <source>Another program is settling change %1.</source>
        <translation>Un autre programme établit le résultat de la modification %1.</translation>
    </message>
</context>
<context>
    <name>sk::JsonTextEdit</name>
    <message>
        <source>Value as text</source>
        <translation>Valeur en texte</translation>
    </message>
    <message>
        <source>    ⋯ a line of %1 is hidden; the tree shows it</source>
        <translation>    ⋯ une ligne de %1 est masquée&#xa0;; l&apos;arbre l&apos;affiche</translation>
    </message>
</context>
<context>
    <name>sk::JsonTreeModel</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%Ln élément</numerusform>
            <numerusform>%Ln éléments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n member(s)</source>
        <translation>
            <numerusform>%Ln membre</numerusform>
            <numerusform>%Ln membres</numerusform>
        </translation>
    </message>
    <message>
        <source>becomes nil: a hole that can cut the array short</source>
        <translation>devient nil&#xa0;: un trou qui peut tronquer le tableau</translation>
    </message>
    <message>
        <source>Too long to edit in place. Use Copy Value and Paste Value.</source>
        <translation>Trop long pour être modifié ici. Utilisez Copier la valeur et Coller la valeur.</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>avant&#xa0;: %1</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nouveau</translation>
    </message>
</context>
<context>
    <name>sk::JsonTreeView</name>
    <message>
        <source>Value as a tree</source>
        <translation>Valeur en arbre</translation>
    </message>
    <message>
        <source>The clipboard does not hold JSON. %1</source>
        <translation>Le presse-papiers ne contient pas de JSON. %1</translation>
    </message>
    <message>
        <source>&amp;Subtract %1</source>
        <translation>&amp;Soustraire %1</translation>
    </message>
    <message>
        <source>Set it &amp;to %1</source>
        <translation>&amp;Définir à %1</translation>
    </message>
    <message>
        <source>%1 is now %2.</source>
        <translation>%1 vaut actuellement %2.</translation>
    </message>
    <message>
        <source>What does %1 mean here?</source>
        <translation>Que signifie %1 ici&#xa0;?</translation>
    </message>
</context>
<context>
    <name>sk::KeyChooser</name>
    <message>
        <source>Key file</source>
        <translation>Fichier de clés</translation>
    </message>
    <message>
        <source>A whole store</source>
        <translation>Un magasin entier</translation>
    </message>
    <message>
        <source>Keys with a prefix</source>
        <translation>Les clés ayant un préfixe</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln key(s) found</source>
        <translation>
            <numerusform>%Ln clé trouvée</numerusform>
            <numerusform>Les %Ln clés trouvées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln selected key(s)</source>
        <translation>
            <numerusform>%Ln clé sélectionnée</numerusform>
            <numerusform>Les %Ln clés sélectionnées</numerusform>
        </translation>
    </message>
    <message>
        <source>The keys or user ids in a file</source>
        <translation>Les clés ou ID d&apos;utilisateur d&apos;un fichier</translation>
    </message>
    <message>
        <source>An ordered store</source>
        <translation>Un magasin ordonné</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Entrées</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Magasin</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>Préfixe</translation>
    </message>
    <message>
        <source>Key column</source>
        <translation>Colonne des clés</translation>
    </message>
    <message>
        <source>A heading or a number, if the file leaves it unclear</source>
        <translation>Un en-tête ou un numéro, si le fichier est ambigu</translation>
    </message>
    <message>
        <source>Every scope</source>
        <translation>Toutes les portées</translation>
    </message>
    <message>
        <source>Give the store&apos;s name.</source>
        <translation>Indiquez le nom du magasin.</translation>
    </message>
    <message>
        <source>Give the prefix.</source>
        <translation>Indiquez le préfixe.</translation>
    </message>
    <message>
        <source>Key lists (*.txt *.csv *.tsv *.jsonl);;All files (*)</source>
        <translation>Listes de clés (*.txt *.csv *.tsv *.jsonl);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Every store</source>
        <translation>Tous les magasins</translation>
    </message>
</context>
<context>
    <name>sk::KeysModel</name>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>supprimé</translation>
    </message>
</context>
<context>
    <name>sk::KeysPane</name>
    <message>
        <source>Keys</source>
        <translation>Clés</translation>
    </message>
    <message>
        <source>Prefix, or key and Enter</source>
        <translation>Préfixe, ou clé et Entrée</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Scope: pick one, or type its name</source>
        <translation>Portée&#xa0;: choisissez-en une, ou saisissez son nom</translation>
    </message>
    <message>
        <source>All scopes</source>
        <translation>Toutes les portées</translation>
    </message>
    <message>
        <source>No store is picked</source>
        <translation>Aucun magasin choisi</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>%1 jusqu&apos;ici</translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s)</source>
        <translation>
            <numerusform>%Ln clé</numerusform>
            <numerusform>%Ln clés</numerusform>
        </translation>
    </message>
    <message>
        <source>Look in all scopes</source>
        <translation>Voir toutes les portées</translation>
    </message>
    <message>
        <source>No such store</source>
        <translation>Magasin introuvable</translation>
    </message>
    <message>
        <source>No keys here</source>
        <translation>Aucune clé ici</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>No key starts with “%1”. Letter case counts.</source>
        <translation>Aucune clé ne commence par «&#xa0;%1&#xa0;». La casse compte.</translation>
    </message>
</context>
<context>
    <name>sk::LeaderboardPage</name>
    <message>
        <source>Find a key or player</source>
        <translation>Chercher une clé ou un joueur</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>No value lies in that range.</source>
        <translation>Aucune valeur dans cette plage.</translation>
    </message>
    <message>
        <source>No entries here</source>
        <translation>Aucune entrée ici</translation>
    </message>
    <message>
        <source>Check the store&apos;s name and the scope. Letter case counts.</source>
        <translation>Vérifiez le nom du magasin et la portée. La casse compte.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>Décroissant</translation>
    </message>
    <message>
        <source>Lowest first</source>
        <translation>Croissant</translation>
    </message>
    <message>
        <source>New entry in %1</source>
        <translation>Nouvelle entrée dans %1</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Définir %1</translation>
    </message>
    <message>
        <source>Increment %1</source>
        <translation>Incrémenter %1</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Vérifier…</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
</context>
<context>
    <name>sk::MainWindow</name>
    <message>
        <source>About Storekeeper</source>
        <translation>À propos de Storekeeper</translation>
    </message>
    <message>
        <source>Storekeeper %1

A browser and editor for Roblox data stores. It is not made or endorsed by Roblox.

It is built on Qt and on QScintilla, whose GPL version 3 covers this program.</source>
        <translation>Storekeeper %1

Un explorateur et éditeur de magasins de données Roblox. Il n&apos;est ni conçu ni approuvé par Roblox.

Il repose sur Qt et sur QScintilla, dont la licence GPL version 3 couvre ce programme.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Suivre le système</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (traduit par un modèle d&apos;IA)</translation>
    </message>
    <message>
        <source>The language changes the next time Storekeeper starts.</source>
        <translation>La langue changera au prochain démarrage de Storekeeper.</translation>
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
        <translation>Ouverture de %1…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Retirer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Its key is taken out of the keychain. The game&apos;s data, the journal and unsaved edits stay.</source>
        <translation>Sa clé est retirée du trousseau. Les données du jeu, le journal et les modifications non enregistrées restent.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Reset the sample game?</source>
        <translation>Réinitialiser le jeu d&apos;exemple&#xa0;?</translation>
    </message>
    <message>
        <source>Every change to it is lost, and its switches go off.</source>
        <translation>Toutes ses modifications seront perdues, et ses réglages désactivés.</translation>
    </message>
    <message>
        <source>Generating the sample game…</source>
        <translation>Génération du jeu d&apos;exemple…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Close with unfinished work?</source>
        <translation>Fermer malgré le travail inachevé&#xa0;?</translation>
    </message>
</context>
<context>
    <name>sk::MergeDialog</name>
    <message>
        <source>(nothing)</source>
        <translation>(rien)</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Merge and review</source>
        <translation>Fusionner et vérifier</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>When you opened it</source>
        <translation>À l&apos;ouverture</translation>
    </message>
    <message>
        <source>Stored now</source>
        <translation>Valeur stockée</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>La vôtre</translation>
    </message>
    <message>
        <source>All %1 others</source>
        <translation>Les %1 autres</translation>
    </message>
    <message>
        <source>The entry changed while you were editing</source>
        <translation>L&apos;entrée a changé pendant que vous la modifiiez</translation>
    </message>
    <message>
        <source>Changes to different paths are combined. For these, pick which value stands. Nothing is written yet.</source>
        <translation>Les modifications de chemins différents sont combinées. Pour ceux-ci, choisissez la valeur à garder. Rien n&apos;est encore écrit.</translation>
    </message>
    <message>
        <source>All as &amp;stored</source>
        <translation>Valeurs &amp;stockées</translation>
    </message>
    <message>
        <source>All &amp;yours</source>
        <translation>&amp;Vos valeurs</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>sk::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Masquer</translation>
    </message>
</context>
<context>
    <name>sk::MetadataModel</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>Utilisateurs</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attributs</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Écriture</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Création</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Révision</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 octets</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
</context>
<context>
    <name>sk::PagedList</name>
    <message>
        <source>This list is incomplete. %1</source>
        <translation>Cette liste est incomplète. %1</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>sk::Placeholder</name>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
    <message>
        <source>No permission</source>
        <translation>Autorisation manquante</translation>
    </message>
    <message>
        <source>Could not load this</source>
        <translation>Chargement impossible</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>sk::PlayerModel</name>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Presence</source>
        <translation>Présence</translation>
    </message>
    <message>
        <source>Last save</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Our changes</source>
        <translation>Nos modifications</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Failed to load</source>
        <translation>Échec du chargement</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>Aucune donnée</translation>
    </message>
</context>
<context>
    <name>sk::PlayerPage</name>
    <message>
        <source>The player&apos;s entries</source>
        <translation>Entrées du joueur</translation>
    </message>
    <message>
        <source>No such player</source>
        <translation>Joueur introuvable</translation>
    </message>
    <message>
        <source>Where does a player&apos;s data live?</source>
        <translation>Où sont les données d&apos;un joueur&#xa0;?</translation>
    </message>
    <message>
        <source>Edit templates…</source>
        <translation>Modifier les modèles…</translation>
    </message>
    <message>
        <source>User %1</source>
        <translation>Utilisateur %1</translation>
    </message>
    <message numerus="yes">
        <source>This page is incomplete: %n place(s) failed to load.</source>
        <translation>
            <numerusform>Cette page est incomplète&#xa0;: %Ln emplacement n&apos;a pas pu être chargé.</numerusform>
            <numerusform>Cette page est incomplète&#xa0;: %Ln emplacements n&apos;ont pas pu être chargés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>These places are proposed from the look of your keys.</source>
        <translation>Ces emplacements sont proposés d&apos;après la forme de vos clés.</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Vérifier…</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Les garder</translation>
    </message>
</context>
<context>
    <name>sk::Players</name>
    <message>
        <source>No key looks like a user id, so templates must say where a player&apos;s data lives.</source>
        <translation>Aucune clé ne ressemble à un ID d&apos;utilisateur&#xa0;; des modèles doivent donc indiquer où sont les données d&apos;un joueur.</translation>
    </message>
    <message>
        <source>A player who joined lately may have an id of their own in this game, unlike the one on their profile. The id from the game&apos;s own log works.</source>
        <translation>Un joueur arrivé récemment peut avoir un ID propre à ce jeu, différent de celui de son profil. L&apos;ID indiqué dans le log du jeu fonctionne.</translation>
    </message>
</context>
<context>
    <name>sk::QuestionForm</name>
    <message>
        <source>Path of interest</source>
        <translation>Chemin à examiner</translation>
    </message>
    <message>
        <source>Add a test</source>
        <translation>Ajouter un test</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparaison</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>contient</translation>
    </message>
    <message>
        <source>exists</source>
        <translation>existe</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>est absent</translation>
    </message>
    <message>
        <source>Contains</source>
        <translation>Contient</translation>
    </message>
    <message>
        <source>Contains this text</source>
        <translation>Contient ce texte</translation>
    </message>
    <message>
        <source>Written after</source>
        <translation>Écrite après</translation>
    </message>
    <message>
        <source>Written before</source>
        <translation>Écrite avant</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>More paths to show, with commas between them</source>
        <translation>Autres chemins à afficher, séparés par des virgules</translation>
    </message>
    <message>
        <source>Lifetime users</source>
        <translation>Utilisateurs cumulés</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Entries that match</source>
        <translation>Entrées correspondantes</translation>
    </message>
    <message>
        <source>The highest values of a path</source>
        <translation>Valeurs les plus élevées d&apos;un chemin</translation>
    </message>
    <message>
        <source>Item ids held by more than one player</source>
        <translation>ID d&apos;objets détenus par plusieurs joueurs</translation>
    </message>
    <message>
        <source>The largest entries</source>
        <translation>Entrées les plus volumineuses</translation>
    </message>
    <message>
        <source>Survey of every path</source>
        <translation>Inventaire de tous les chemins</translation>
    </message>
    <message>
        <source>Histogram of a path</source>
        <translation>Histogramme d&apos;un chemin</translation>
    </message>
    <message>
        <source>Storage report</source>
        <translation>Rapport de stockage</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Magasin</translation>
    </message>
    <message>
        <source>In every store</source>
        <translation>Dans tous les magasins</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Où</translation>
    </message>
    <message>
        <source>And</source>
        <translation>Et</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Requête</translation>
    </message>
    <message>
        <source>Open a row for its histogram.</source>
        <translation>Ouvrez une ligne pour voir son histogramme.</translation>
    </message>
    <message>
        <source>Only the first 1,000 are listed.</source>
        <translation>Seuls les 1 000 premiers résultats sont listés.</translation>
    </message>
</context>
<context>
    <name>sk::QueueModel</name>
    <message>
        <source>Queue</source>
        <translation>File d&apos;attente</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Requête</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Why it waits</source>
        <translation>Motif de l&apos;attente</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Prochain</translation>
    </message>
    <message>
        <source>background</source>
        <translation>arrière-plan</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>dans %1</translation>
    </message>
</context>
<context>
    <name>sk::QueuePane</name>
    <message>
        <source>Queue</source>
        <translation>File d&apos;attente</translation>
    </message>
    <message>
        <source>Retry now</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Ends the pause between attempts. The budget and Roblox&apos;s retry-after still hold.</source>
        <translation>Met fin à la pause entre les essais. Le budget et le retry-after de Roblox s&apos;appliquent toujours.</translation>
    </message>
    <message>
        <source>Cancel request</source>
        <translation>Interrompre la requête</translation>
    </message>
    <message>
        <source>Resume all</source>
        <translation>Tout reprendre</translation>
    </message>
    <message>
        <source>Pause all</source>
        <translation>Tout suspendre</translation>
    </message>
    <message>
        <source>Nothing is waiting</source>
        <translation>Rien en attente</translation>
    </message>
</context>
<context>
    <name>sk::RequestQueue</name>
    <message>
        <source>Get</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Écriture</translation>
    </message>
    <message>
        <source>Ordered get</source>
        <translation>Lecture ordonnée</translation>
    </message>
    <message>
        <source>Ordered set</source>
        <translation>Écriture ordonnée</translation>
    </message>
    <message>
        <source>The %1 queue already holds %2 requests (%3). Nothing was sent; try again when it has drained.</source>
        <translation>La file «&#xa0;%1&#xa0;» contient déjà %2 requêtes (%3). Rien n&apos;a été envoyé&#xa0;; réessayez quand elle se sera vidée.</translation>
    </message>
    <message>
        <source>The request was cancelled.</source>
        <translation>La requête a été interrompue.</translation>
    </message>
</context>
<context>
    <name>sk::RequestsModel</name>
    <message>
        <source>Time</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Requête</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Limit headers</source>
        <translation>En-têtes de limite</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>essai %1</translation>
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
        <translation>Requêtes</translation>
    </message>
    <message>
        <source>Filter by status, request or entry</source>
        <translation>Filtrer par état, requête ou entrée</translation>
    </message>
    <message>
        <source>Copy as curl</source>
        <translation>Copier en curl</translation>
    </message>
    <message>
        <source>The command reads the key from STOREKEEPER_API_KEY, and any body from body.json.</source>
        <translation>La commande lit la clé dans STOREKEEPER_API_KEY, et le corps éventuel dans body.json.</translation>
    </message>
    <message>
        <source>No requests yet</source>
        <translation>Aucune requête</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Aucun résultat</translation>
    </message>
</context>
<context>
    <name>sk::ReviewDialog</name>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Note for the journal, such as a ticket number (optional)</source>
        <translation>Note pour le journal, comme un numéro de ticket (facultatif)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The player is online. %1</source>
        <translation>Le joueur est en ligne. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) will change type, which the game may not expect.</source>
        <translation>
            <numerusform>%Ln valeur va changer de type, ce que le jeu ne prévoit peut-être pas.</numerusform>
            <numerusform>%Ln valeurs vont changer de type, ce que le jeu ne prévoit peut-être pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Going back %1. Untick what should stay as it is today.</source>
        <translation>Retour %1. Décochez ce qui doit rester dans son état actuel.</translation>
    </message>
    <message>
        <source>Add %1 to whatever they have by then</source>
        <translation>Ajouter %1 à ce que le joueur aura alors</translation>
    </message>
    <message>
        <source>Set to %1, unless they change it first</source>
        <translation>Définir à %1, sauf si le joueur le modifie avant</translation>
    </message>
    <message>
        <source>Tick &amp;all</source>
        <translation>Tout &amp;cocher</translation>
    </message>
    <message>
        <source>Tick &amp;none</source>
        <translation>Tout &amp;décocher</translation>
    </message>
    <message>
        <source>Always &amp;keep this path</source>
        <translation>Toujours &amp;garder ce chemin</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Write anyway…</source>
        <translation>Écrire quand même…</translation>
    </message>
    <message>
        <source>Apply when they leave</source>
        <translation>Appliquer à son départ</translation>
    </message>
    <message>
        <source>Select a change to the value first.</source>
        <translation>Sélectionnez d&apos;abord une modification de la valeur.</translation>
    </message>
    <message>
        <source>Rollbacks in this store now keep %1. Store Settings lists such paths.</source>
        <translation>Dans ce magasin, les rétablissements gardent désormais %1. Ces chemins sont listés dans Paramètres du magasin.</translation>
    </message>
    <message>
        <source>Undo the change</source>
        <translation>Défaire la modification</translation>
    </message>
</context>
<context>
    <name>sk::RevisionView</name>
    <message>
        <source>That revision</source>
        <translation>Cette révision</translation>
    </message>
    <message>
        <source>Roll back…</source>
        <translation>Rétablir…</translation>
    </message>
    <message>
        <source>Pick a version</source>
        <translation>Choisissez une version</translation>
    </message>
    <message>
        <source>One is compared with the current value. With Ctrl held, pick any two.</source>
        <translation>Elle est comparée à la valeur actuelle. Maintenez Ctrl pour en choisir deux.</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Entre %1 et %2</translation>
    </message>
    <message>
        <source>the deleted key</source>
        <translation>la clé supprimée</translation>
    </message>
    <message>
        <source>the current value</source>
        <translation>la valeur actuelle</translation>
    </message>
</context>
<context>
    <name>sk::RowList</name>
    <message>
        <source>Path</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
</context>
<context>
    <name>sk::SandboxMenu</name>
    <message>
        <source>The &amp;Game</source>
        <translation>Le &amp;jeu</translation>
    </message>
    <message>
        <source>&amp;Faults</source>
        <translation>&amp;Pannes</translation>
    </message>
    <message>
        <source>&amp;Undocumented Behaviour</source>
        <translation>&amp;Comportements non documentés</translation>
    </message>
    <message>
        <source>Turn Everything &amp;Off</source>
        <translation>Tout &amp;désactiver</translation>
    </message>
</context>
<context>
    <name>sk::ScoresModel</name>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>It lies outside the part of the list that is loaded.</source>
        <translation>L&apos;entrée se trouve hors de la partie chargée de la liste.</translation>
    </message>
    <message>
        <source>Its place within the range. Roblox does not tell how many come before.</source>
        <translation>Son rang dans la plage. Roblox n&apos;indique pas combien d&apos;entrées précèdent.</translation>
    </message>
</context>
<context>
    <name>sk::SearchPage</name>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>In&amp;terrompre</translation>
    </message>
    <message>
        <source>S&amp;ort</source>
        <translation>T&amp;rier</translation>
    </message>
    <message>
        <source>Chan&amp;ge these…</source>
        <translation>M&amp;odifier ces entrées…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln ligne</numerusform>
            <numerusform>%Ln lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>%1 jusqu&apos;ici</translation>
    </message>
    <message>
        <source>The search was cancelled, so this is not all of the answer.</source>
        <translation>La recherche a été interrompue&#xa0;; la réponse est donc partielle.</translation>
    </message>
    <message>
        <source>The answer is too large to show whole. Narrow it, or use the command line.</source>
        <translation>La réponse est trop longue pour être affichée en entier. Affinez-la, ou utilisez la ligne de commande.</translation>
    </message>
    <message>
        <source>Ask about this export</source>
        <translation>Interrogez cet export</translation>
    </message>
    <message>
        <source>A survey lists the paths. In a path, * stands for any item.</source>
        <translation>Un inventaire liste les chemins. Dans un chemin, * désigne tout élément.</translation>
    </message>
    <message>
        <source>Survey it</source>
        <translation>Inventorier</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Aucun résultat</translation>
    </message>
</context>
<context>
    <name>sk::SideBySideModel</name>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message numerus="yes">
        <source>⋯ %n unchanged line(s)</source>
        <translation>
            <numerusform>⋯ %Ln ligne inchangée</numerusform>
            <numerusform>⋯ %Ln lignes inchangées</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sk::SidePanel</name>
    <message>
        <source>Versions</source>
        <translation>Versions</translation>
    </message>
    <message>
        <source>No versions</source>
        <translation>Aucune version</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Métadonnées</translation>
    </message>
</context>
<context>
    <name>sk::StoresModel</name>
    <message>
        <source>Store</source>
        <translation>Magasin</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>encore %1</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>supprimé</translation>
    </message>
</context>
<context>
    <name>sk::StoresPane</name>
    <message>
        <source>Filter stores</source>
        <translation>Filtrer les magasins</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>Magasins</translation>
    </message>
    <message>
        <source>No stores yet</source>
        <translation>Aucun magasin</translation>
    </message>
    <message>
        <source>A store appears with its first entry.</source>
        <translation>Un magasin apparaît avec sa première entrée.</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>No store&apos;s name holds “%1”.</source>
        <translation>Aucun nom de magasin ne contient «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Ordered store</source>
        <translation>Magasin ordonné</translation>
    </message>
    <message>
        <source>Ordered stores</source>
        <translation>Magasins ordonnés</translation>
    </message>
    <message>
        <source>Ordered</source>
        <translation>Ordonnés</translation>
    </message>
</context>
<context>
    <name>sk::TemplatesModel</name>
    <message>
        <source>Store</source>
        <translation>Magasin</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Whole store</source>
        <translation>Magasin entier</translation>
    </message>
    <message>
        <source>Ordered entry</source>
        <translation>Entrée ordonnée</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
</context>
<context>
    <name>sk::TrafficMonitor</name>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>%1 queued</source>
        <translation>%1 en attente</translation>
    </message>
    <message>
        <source>%1 throttled for %2</source>
        <translation>%1&#xa0;: limitation pendant %2</translation>
    </message>
    <message>
        <source>next in %1</source>
        <translation>prochaine dans %1</translation>
    </message>
    <message>
        <source>slowed after a 429</source>
        <translation>ralenti après un 429</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 left as of %2</source>
        <translation>reste %1 (%2)</translation>
    </message>
</context>
<context>
    <name>sk::ValueEditor</name>
    <message>
        <source>Size against Roblox&apos;s limit</source>
        <translation>Taille par rapport à la limite de Roblox</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation>Remplacements&#xa0;: %1</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>Valide</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>The text is not valid</source>
        <translation>Le texte n&apos;est pas valide</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Y aller</translation>
    </message>
    <message>
        <source>This value is one very long line</source>
        <translation>Cette valeur tient sur une seule ligne très longue</translation>
    </message>
    <message>
        <source>Use the tree, or save the value to a file and load it back.</source>
        <translation>Utilisez l&apos;arbre, ou enregistrez la valeur dans un fichier puis rechargez-la.</translation>
    </message>
</context>
<context>
    <name>sk::VersionsModel</name>
    <message>
        <source>Save %1</source>
        <translation>Sauvegarde %1</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>supprimé</translation>
    </message>
    <message>
        <source>local</source>
        <translation>locale</translation>
    </message>
    <message>
        <source>Roblox has dropped this version. This machine&apos;s journal holds it.</source>
        <translation>Roblox ne conserve plus cette version. Le journal de cette machine la contient.</translation>
    </message>
    <message>
        <source>current</source>
        <translation>actuelle</translation>
    </message>
</context>
<context>
    <name>sk::WaitLine</name>
    <message>
        <source>Roblox is slow to answer.</source>
        <translation>Roblox tarde à répondre.</translation>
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
        <translation>Parcourez, modifiez et rétablissez vos magasins de données Roblox,
sans rien perdre.</translation>
    </message>
    <message>
        <source>Try the sample game</source>
        <translation>Essayer le jeu d&apos;exemple</translation>
    </message>
    <message>
        <source>Connect to my game</source>
        <translation>Me connecter à mon jeu</translation>
    </message>
</context>
<context>
    <name>sk::Workspace</name>
    <message>
        <source>Connection: %1</source>
        <translation>Connexion&#xa0;: %1</translation>
    </message>
    <message>
        <source>Go to a player, key or command (%1)</source>
        <translation>Aller à un joueur, une clé, une commande (%1)</translation>
    </message>
    <message>
        <source>Universe %1</source>
        <translation>Univers %1</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>File d&apos;attente</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Requêtes</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Modifications</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Tâches</translation>
    </message>
    <message>
        <source>Dock</source>
        <translation>Panneau</translation>
    </message>
    <message>
        <source>Close the dock</source>
        <translation>Fermer le panneau</translation>
    </message>
    <message>
        <source>%1 has unsaved edits. They will be here next time.</source>
        <translation>%1 a des modifications non enregistrées. Vous les retrouverez la prochaine fois.</translation>
    </message>
    <message>
        <source>%1 has unsaved edits, which will be LOST. %2</source>
        <translation>%1 a des modifications non enregistrées, qui seront PERDUES. %2</translation>
    </message>
    <message>
        <source>An edit to %1 waits for the player to leave. It goes on waiting next time.</source>
        <translation>Une modification de %1 attend le départ du joueur. L&apos;attente reprendra la prochaine fois.</translation>
    </message>
    <message>
        <source>A change to %1 is being sent. Its outcome will be found out next time.</source>
        <translation>Une modification de %1 est en cours d&apos;envoi. Son résultat sera déterminé la prochaine fois.</translation>
    </message>
    <message>
        <source>Job %1 is running. It can be resumed next time, but pausing it first leaves no write in doubt.</source>
        <translation>La tâche %1 est en cours. Elle pourra reprendre la prochaine fois, mais la mettre d&apos;abord en pause évite toute écriture incertaine.</translation>
    </message>
    <message>
        <source>See Changes</source>
        <translation>Voir les modifications</translation>
    </message>
    <message>
        <source>The network is down. Requests wait, and carry on when it returns.</source>
        <translation>Le réseau est indisponible. Les requêtes attendent, et reprendront à son retour.</translation>
    </message>
    <message>
        <source>The player left, and the waiting edit to %1 is applied.</source>
        <translation>Le joueur est parti, et la modification en attente de %1 est appliquée.</translation>
    </message>
    <message>
        <source>A waiting edit has stopped. %1</source>
        <translation>Une modification en attente s&apos;est arrêtée. %1</translation>
    </message>
    <message>
        <source>Job %1: %2. %3</source>
        <translation>Tâche %1&#xa0;: %2. %3</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Ouvrir</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) had been interrupted. Changes shows what became of each.</source>
        <translation>
            <numerusform>%Ln modification avait été interrompue. Son résultat figure dans Modifications.</numerusform>
            <numerusform>%Ln modifications avaient été interrompues. Le résultat de chacune figure dans Modifications.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sk::Writer</name>
    <message>
        <source>The dead session lock is dropped, since keeping it would revive it and shut the player out.</source>
        <translation>Le verrou de session expiré est retiré, car le garder le réactiverait et bloquerait le joueur.</translation>
    </message>
    <message>
        <source>The player is online. Their game server will probably save over this change within minutes.</source>
        <translation>Le joueur est en ligne. Son serveur de jeu écrasera sans doute cette modification d&apos;ici quelques minutes.</translation>
    </message>
    <message>
        <source>The entry held this already.</source>
        <translation>L&apos;entrée contenait déjà cela.</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>Rien n&apos;a été écrit.</translation>
    </message>
    <message>
        <source>The game saved just before the delete. The journal holds that newer value.</source>
        <translation>Le jeu a enregistré juste avant la suppression. Le journal contient cette valeur plus récente.</translation>
    </message>
    <message>
        <source>The answer was lost, and the change was found in place by reading back.</source>
        <translation>La réponse a été perdue, mais une relecture a trouvé la modification en place.</translation>
    </message>
    <message>
        <source>The store is back, but user %1 must be erased from it again. %2</source>
        <translation>Le magasin est restauré, mais l&apos;utilisateur %1 doit en être effacé de nouveau. %2</translation>
    </message>
    <message>
        <source>User %1 has been erased, so their entry is deleted again.</source>
        <translation>L&apos;utilisateur %1 a été effacé&#xa0;; son entrée est donc de nouveau supprimée.</translation>
    </message>
    <message>
        <source>Save %1 was written, but the game will not load it until the ordered store has the entry %1 = %1. %2</source>
        <translation>La sauvegarde %1 a été écrite, mais le jeu ne la chargera pas tant que le magasin ordonné n&apos;aura pas l&apos;entrée %1 = %1. %2</translation>
    </message>
    <message>
        <source>%1 has changed since it was read. Nothing was written.</source>
        <translation>%1 a changé depuis sa lecture. Rien n&apos;a été écrit.</translation>
    </message>
    <message>
        <source>%1 is an old DataStore2 save, which the game never loads. The newest is %2. Nothing was written.</source>
        <translation>%1 est une ancienne sauvegarde DataStore2, que le jeu ne charge jamais. La plus récente est %2. Rien n&apos;a été écrit.</translation>
    </message>
    <message>
        <source>Its answer was lost, and someone else has written since.</source>
        <translation>La réponse a été perdue, et quelqu&apos;un d&apos;autre a écrit depuis.</translation>
    </message>
</context>
</TS>
