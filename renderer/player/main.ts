document.body.textContent = 'Waiting for the encounter';
